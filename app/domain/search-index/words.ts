import { foldText } from "../labels/folding";

/** Scripts written without spaces are indexed by character, and searched as phrases. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}])[\p{L}\p{M}\p{N}])+/gu;

/**
 * The text as phrases between spaces, each a list of words: "e-learning" is one phrase of two. A word holds only letters,
 * marks and digits, so no word can be FTS5 syntax.
 */
export function splitPhrases(text: string): string[][] {
  const spelled = foldText(text)
    .replace(/(?<=\p{L})\+\+/gu, "plusplus ")
    .replace(/(?<=\p{L})#/gu, "sharp ");
  return spelled
    .split(/\s+/)
    .map((phrase): string[] => phrase.match(WORD) ?? [])
    .filter((words) => words.length > 0);
}

/**
 * A title's or a name's words are indexed a second time with this before them. Asking for a column instead would
 * visit every match of a word that is common elsewhere.
 */
export const IN_HEADING = "§";

/** What is indexed for a text: its words, then those of a phrase joined up, so that "elearning" finds "e-learning". */
export function indexedWords(text: string, mark = ""): string {
  const phrases = splitPhrases(text);
  const short = phrases.filter((words) => words.length > 1 && words.length <= 4);
  const joined = short.flatMap((words) => words.slice(0, -1).map((_, from) => words.slice(from).join("")));
  return [...phrases.flat(), ...joined].map((word) => mark + word).join(" ");
}

const MAX_PHRASES = 12;
const MAX_PHRASE_WORDS = 24;

/** Says so, when a search has more words than are looked for. */
export function truncationNotice(text: string): string | undefined {
  const phrases = splitPhrases(text);
  if (phrases.length > MAX_PHRASES) return `Only the first ${MAX_PHRASES} words were searched for.`;
  return phrases.some((words) => words.length > MAX_PHRASE_WORDS)
    ? "Only the start of that long phrase was searched for."
    : undefined;
}

/** An FTS5 expression that needs every phrase, each as a prefix. Empty when the text has no words. */
export function matchingAll(text: string, mark = ""): string {
  const phrases = splitPhrases(text)
    .slice(0, MAX_PHRASES)
    .map((words) => words.slice(0, MAX_PHRASE_WORDS));
  const alternatives = (words: string[]): string[] =>
    [...new Set([words.join(` ${mark}`), words.join("")])].map((form) => `"${mark}${form}"*`);
  return phrases.map((words) => `(${alternatives(words).join(" OR ")})`).join(" AND ");
}
