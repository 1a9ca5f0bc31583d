import type { CSSProperties } from "react";
import { THEMES } from "~/domain/portfolios/themes";
import type { Designer } from "~/domain/portfolios/views";

/** The attributes that give an element, and all inside it, a designer's look. */
export function lookOf({ theme, look: { accent, type, grid } }: Pick<Designer, "theme" | "look">) {
  const shades = accent && { "--chosen": accent.chosen, "--on-light": accent.onLight, "--on-dark": accent.onDark };
  return {
    "data-theme": theme,
    "data-type": type || undefined,
    "data-grid": grid || THEMES[theme].grid,
    "data-accent": accent ? "" : undefined,
    style: (shades ?? undefined) as CSSProperties | undefined,
  };
}

/** Their logo, their wordmark, or both. Their name always stands near it. */
export function Brand({ look: { logo, wordmark } }: Pick<Designer, "look">) {
  if (!logo && !wordmark) return null;
  return (
    <span className="own-brand">
      {logo && <img {...logo} sizes="14rem" alt="" />}
      {wordmark && <bdi>{wordmark}</bdi>}
    </span>
  );
}
