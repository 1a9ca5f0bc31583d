export interface Choices {
  options: string[];
  /** Turns what was typed into entries, without duplicates. */
  tidy: (typed: string[]) => string[];
  /** What people call an option for short. It counts as the option's start. */
  shortName?: (option: string) => string;
}

/**
 * What a picker offers. Enter takes the first, so options that start with the text lead, and the text itself stands
 * ahead of those that only have it in the middle.
 */
export function suggestionsFor(typed: string, chosen: string[], { options, tidy, shortName }: Choices): string[] {
  const entries = tidy([typed]);
  const [meant] = entries;
  const unchosen = options.filter((option) => !chosen.includes(option));
  if (!meant) return typed.trim() ? [] : unchosen;
  if (tidy([...chosen, typed]).length === chosen.length) return [];
  if (entries.length > 1) return [typed.trim()];

  const wanted = wordsOf(typed);
  const exact = unchosen.filter((option) => option === meant);
  const starting = unchosen.filter((option) =>
    [option, shortName?.(option) ?? option].some((name) => wordsOf(name).startsWith(wanted)),
  );
  const containing = unchosen.filter((option) => wordsOf(option).includes(wanted));
  return [...new Set([...exact, ...starting, meant, ...containing])];
}

function wordsOf(text: string): string {
  return ` ${text.trim().toLowerCase().replaceAll("-", " ")}`;
}
