import { type Designer, initialsOf } from "~/domain/portfolios/views";
import { FallbackImage } from "~/ui/fallback-image";

export function Avatar({
  designer,
  size = "small",
}: {
  designer: Pick<Designer, "name" | "avatar">;
  size?: "small" | "large";
}) {
  return (
    <span className={`avatar ${size}`} data-initials={initialsOf(designer.name)} aria-hidden="true">
      {designer.avatar && <FallbackImage {...designer.avatar} sizes={size === "large" ? "10rem" : "3rem"} />}
    </span>
  );
}
