import { normalise } from "~/platform/unicode";

/** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel marks, and invisible joiners. Other scripts' marks are letters. */
const IGNORED = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|\u00ad|[\u200b-\u200c]|\u200d/g;

const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** The same for text that differs only in letter case or accents. */
export function foldText(text: string): string {
  const bare = normalise(text.replace(/[™®©]/g, ""), "NFKD").toLowerCase().replace(IGNORED, "");
  return normalise(bare.replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter));
}
