export const MAX_OPENING = 200;

/** As many whole sentences of the first paragraph as fit, or else as many words. */
export function openingOf(text: string): string {
  const letters = Array.from(
    text
      .slice(0, 4 * MAX_OPENING)
      .trim()
      .split(/\n\s*\n/, 1)[0]
      ?.replace(/\s+/g, " ") ?? "",
  );
  if (letters.length <= MAX_OPENING) return letters.join("");
  const start = letters.slice(0, MAX_OPENING).join("");
  return /^.{30,}([.!?](?= )|[。！？])/u.exec(start)?.[0] ?? `${start.replace(/[,;:]? \S{0,30}$/u, "")}…`;
}
