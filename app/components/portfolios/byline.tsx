import type { Designer } from "~/domain/portfolios/views";
import { Anchor } from "~/ui/anchor";
import { Avatar } from "./avatar";

export function Byline({ designer, to = designer.path }: { designer: Designer; to?: string }) {
  return (
    <Anchor to={to} className="byline">
      <Avatar designer={designer} />
      <span>
        <strong dir="auto">{designer.name}</strong>
        {designer.title && <span className="hint">{designer.title}</span>}
      </span>
    </Anchor>
  );
}
