import { ArrowRight } from "lucide-react";
import type { Designer } from "~/domain/portfolios/views";
import { Anchor } from "~/ui/anchor";

export function MoreWork({ designer }: { designer: Designer }) {
  return (
    <Anchor to={designer.path} className="more-work">
      <span>
        More from <bdi>{designer.name}</bdi>
      </span>
      <ArrowRight aria-hidden />
    </Anchor>
  );
}
