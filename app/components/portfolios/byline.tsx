import { Link } from "@remix-run/react";
import { type Designer, portfolioPath } from "~/domain/portfolios/views";
import { Avatar } from "./avatar";

export function Byline({ designer, to = portfolioPath(designer) }: { designer: Designer; to?: string }) {
  return (
    <Link to={to} className="byline">
      <Avatar designer={designer} />
      <span>
        <strong dir="auto">{designer.name}</strong>
        {designer.title && <span className="hint">{designer.title}</span>}
      </span>
    </Link>
  );
}
