import type { Designer } from "~/domain/portfolios/views";
import { Anchor } from "~/ui/anchor";
import { Avatar } from "./avatar";
import { Brand } from "./look";

export function Byline({ designer, to = designer.path }: { designer: Designer; to?: string }) {
  return (
    <Anchor to={to} className="byline">
      {designer.look.logo && !designer.avatar ? (
        <Brand look={{ ...designer.look, wordmark: "" }} />
      ) : (
        <Avatar designer={designer} />
      )}
      <span>
        <strong dir="auto">{designer.name}</strong>
        {designer.title && <span className="hint">{designer.title}</span>}
      </span>
    </Anchor>
  );
}
