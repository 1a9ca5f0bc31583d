import { contrast } from "./accent";
import { THEMES } from "./themes";
import { type Designer, initialsOf } from "./views";

type Person = Pick<Designer, "name" | "theme" | "look">;

/** A tab's icon: their logo, or else their monogram. */
export function iconOf(person: Person): string {
  return person.look.icon ?? person.look.logo?.src ?? `data:image/svg+xml,${encodeURIComponent(monogramOf(person))}`;
}

/** The initials of their wordmark or name, in their colour, as SVG. */
export function monogramOf({ name, theme, look }: Person): string {
  const ground = look.accent?.chosen ?? THEMES[theme].accent;
  const ink = contrast(ground, "#ffffff") >= 3 ? "#fff" : "#14171f";
  const letters = initialsOf(look.wordmark) || initialsOf(name);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="${ground}"/><text x="16" y="22" font-family="system-ui,sans-serif" font-size="17" font-weight="700" text-anchor="middle" fill="${ink}">${letters}</text></svg>`;
}
