import { z } from "zod";
import { Refusal } from "~/platform/refusal";
import { normalise } from "~/platform/unicode";

/** Servers refuse longer ones, and parsing a host name takes time that grows with the square of its length. */
const MAX_ADDRESS_LENGTH = 8000;
const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]/gu;

/** Text is measured before any work on it. Stray spaces and decomposed accents make it longer than it will end up. */
function raw(label: string, max: number) {
  return z.preprocess(
    (value) => (typeof value === "number" ? String(value) : (value ?? "")),
    z.string(`${label} must be text.`).max(4 * max + 1000, { message: tooLong(label, max), abort: true }),
  );
}

function maxLength(label: string, max: number) {
  return z.string().max(max, { message: tooLong(label, max), abort: true });
}

function tooLong(label: string, max: number): string {
  return `${label} must be at most ${max.toLocaleString("en-US")} characters long.`;
}

/** For a value that has not been checked yet. `String` throws on JSON such as `{ "toString": 1 }`. */
export function textOf(value: unknown): string {
  return typeof value === "object" && value !== null ? "[object]" : String(value ?? "");
}

export function normaliseLine(text: string): string {
  return normalise(
    text
      .toWellFormed()
      .replace(/\u200b/g, "")
      .replace(/\s+/g, " ")
      .replace(CONTROL_CHARACTERS, "")
      .trim(),
  );
}

/** One line of text, without stray spaces. Absent means empty. */
export function line(label: string, max: number) {
  return raw(label, max).transform(normaliseLine).pipe(maxLength(label, max));
}

export function requiredLine(label: string, max: number) {
  return line(label, max).refine(
    (text) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(text),
    `${label} is required.`,
  );
}

export function paragraphs(label: string, max: number) {
  return raw(label, max)
    .transform((text) => normalise(text.toWellFormed().replace(/\r\n?/g, "\n").replace(CONTROL_CHARACTERS, "").trim()))
    .pipe(maxLength(label, max));
}

/** Taken exactly as typed. */
export function secret(label: string) {
  return raw(label, 256).pipe(maxLength(label, 256));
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

/** The address as a browser should open it, or nothing when the text is not a web address. */
export function asWebAddress(text: string): string | undefined {
  if (text.length > MAX_ADDRESS_LENGTH) return undefined;
  const hasScheme = /^[a-z][a-z0-9+.-]*:(?!\d+(\/|$))/i.test(text);
  const address = hasScheme ? text : `https://${text.replace(/^\/\//, "")}`;
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username) return undefined;
  if (!/\.[^.]{2,}|^localhost$|^[\d.]{7,}$|^\[/.test(url.hostname) || /[%\s]/.test(url.hostname)) return undefined;
  return /^https?:\/\/\S+$/.test(address) ? address : url.href;
}

/** `https://` may be left off. */
export function webAddress(label: string) {
  return addressOrText(label, 2000).refine(
    (text) => text === "" || asWebAddress(text),
    `${label} must be a web address, such as https://example.com.`,
  );
}

/** An address grows when it gains `https://` or escapes, so it is measured as it will be stored, and later sent back. */
export function addressOrText(label: string, max: number) {
  return line(label, max)
    .transform((text) => asWebAddress(text) ?? text)
    .pipe(maxLength(label, max));
}

/** The id of an upload that is waiting for this form. */
export const heldId = line("The upload's id", 40);

/** Absent or blank means the fallback. */
export function oneOf<const Value extends string>(label: string, values: readonly Value[], fallback: NoInfer<Value>) {
  const message = `${label} must be ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(values.filter(Boolean))}.`;
  return z.preprocess(
    (value) => (typeof value === "string" ? value.trim().toLowerCase() : value) || fallback,
    z.enum(values, message),
  );
}

/** For input that has no form to go back to. It refuses with the first problem. */
export function parseOrRefuse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  return dataOrRefuse(schema.safeParse(input));
}

/** As `parseOrRefuse`, for a schema that waits. */
export async function parseOrRefuseAsync<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Promise<z.output<Schema>> {
  return dataOrRefuse(await schema.safeParseAsync(input));
}

function dataOrRefuse<Data>(parsed: z.ZodSafeParseResult<Data>): Data {
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Refusal(issue?.message ?? "The request is not valid.", { field: issue?.path.join(".") || undefined });
}
