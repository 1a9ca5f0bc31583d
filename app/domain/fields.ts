import { z } from "zod";

const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]/gu;

function raw(label: string) {
  return z.preprocess(
    (value) => (typeof value === "number" ? String(value) : (value ?? "")),
    z.string(`${label} must be text.`),
  );
}

function atMost(label: string, most: number) {
  return z.string().max(most, `${label} must be at most ${most.toLocaleString("en-US")} characters long.`);
}

export function tidyLine(text: string): string {
  return text.toWellFormed().replace(/\s+/g, " ").replace(CONTROL_CHARACTERS, "").trim().normalize("NFC");
}

/** One line of text, without stray spaces. Absent means empty. */
export function line(label: string, most: number) {
  return raw(label).transform(tidyLine).pipe(atMost(label, most));
}

export function requiredLine(label: string, most: number) {
  return line(label, most).refine((text) => text !== "", `${label} is required.`);
}

export function paragraphs(label: string, most: number) {
  return raw(label)
    .transform((text) =>
      text.toWellFormed().replace(/\r\n?/g, "\n").replace(CONTROL_CHARACTERS, "").trim().normalize("NFC"),
    )
    .pipe(atMost(label, most));
}

/** Taken exactly as typed. */
export function secret(label: string) {
  return raw(label).pipe(atMost(label, 256));
}

const YES = [true, 1, "1", "on", "true", "yes"];
const NO = [false, 0, "0", "off", "false", "no", "", null, undefined];

/** A checkbox on a form; a boolean, 0 or 1 through the API. */
export function checkbox(label: string) {
  return z.preprocess(
    (value) => (YES.includes(value as string) ? true : NO.includes(value as string) ? false : value),
    z.boolean(`${label} must be true or false.`),
  );
}

/** Options for a rule across fields, which is checked even when another field has already failed. */
export function onField(field: string, message: string) {
  return { path: [field], message, when: (): boolean => true };
}
