import type { Designer } from "~/domain/portfolios/views";
import { FallbackImage } from "~/ui/fallback-image";

export function Avatar({
  designer,
  size = "small",
}: {
  designer: Pick<Designer, "name" | "avatar">;
  size?: "small" | "large";
}) {
  const words = designer.name.match(/[\p{L}\p{N}][^\s]*/gu) ?? [];
  const initials = [words[0], words.length > 1 ? words.at(-1) : ""]
    .map((word) => Array.from(word ?? "")[0] ?? "")
    .join("");
  return (
    <span className={`avatar ${size}`} data-initials={initials.toUpperCase()} aria-hidden="true">
      {designer.avatar && <FallbackImage {...designer.avatar} sizes={size === "large" ? "10rem" : "3rem"} />}
    </span>
  );
}
