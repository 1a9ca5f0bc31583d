import { contrast } from "./accent";
import { THEMES } from "./themes";
import { type Designer, initialsOf } from "./views";

/** A tab's icon: their logo, or else the initials of their wordmark or name, in their colour. */
export function iconOf({ name, theme, look }: Pick<Designer, "name" | "theme" | "look">): string {
  if (look.logo) return look.icon ?? look.logo.src;
  const ground = look.accent?.chosen ?? THEMES[theme].accent;
  const ink = contrast(ground, "#ffffff") >= 3 ? "#fff" : "#14171f";
  const letters = initialsOf(look.wordmark) || initialsOf(name);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="${ground}"/><text x="16" y="22" font-family="system-ui,sans-serif" font-size="17" font-weight="700" text-anchor="middle" fill="${ink}">${letters}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
