import type { ByteBudget } from "~/domain/files/upload-room.server";
import { formatBytes, formatCount, MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";
import { chunksOf, MAX_TEXT_BYTES } from "./chunks.server";
import type { FileRules } from "./incoming-files.server";
import { type ReceivedFiles, readMultipart } from "./multipart.server";
import { recheckViewer } from "./viewer.server";

/** The largest real form, a share link's, has a field for each of a member's projects. */
const MAX_VALUES = 12_000;
const MAX_DEPTH = 20;

/** A name that comes more than once has a list. */
export type Fields = Record<string, unknown>;

export interface Body extends ReceivedFiles {
  fields: Fields;
}

const arrived = new WeakMap<Request, Fields>();

export async function readFields(request: Request): Promise<Fields> {
  return (await readBody(request, {})).fields;
}

/** What the request carried, whether or not its handler got as far as reading it. */
export async function sentFields(request: Request): Promise<Fields> {
  if (!request.bodyUsed) await readFields(request).catch(() => {});
  return arrived.get(request) ?? {};
}

/** Reads JSON, a plain form or a multipart form. The caller must discard the files that it does not store. */
export async function readBody(request: Request, rules: FileRules, budget?: ByteBudget): Promise<Body> {
  const body = await parseBody(request, rules, budget);
  try {
    refuseTooManyValues(body.fields);
    arrived.set(request, body.fields);
    recheckViewer(request);
    return body;
  } catch (error) {
    await Promise.all(Object.values(body.uploads).map(({ key }) => store.remove(key)));
    throw error;
  }
}

async function parseBody(request: Request, rules: FileRules, budget: ByteBudget | undefined): Promise<Body> {
  const type = request.headers.get("Content-Type")?.toLowerCase() ?? "";
  if (type.startsWith("multipart/")) {
    const { form, ...files } = await readMultipart(request, rules, budget);
    return { fields: fieldsOf(form), ...files };
  }

  const text = await readText(request);
  const isJson = type.includes("json") || /^\s*[{[]/.test(text);
  if (!isJson && text.split("&", MAX_VALUES + 1).length > MAX_VALUES) throw tooManyValues();
  return { fields: isJson ? parseObject(text) : fieldsOf(new URLSearchParams(text)), uploads: {}, refusals: {} };
}

async function readText(request: Request): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunksOf(request)) {
    bytes += chunk.length;
    if (bytes <= MAX_TEXT_BYTES) chunks.push(chunk);
    else if (bytes > 64 * MB) break;
  }
  if (bytes > MAX_TEXT_BYTES) {
    throw new Refusal(`That is more than ${formatBytes(MAX_TEXT_BYTES)} of text, which is the limit. Shorten it.`, {
      status: 413,
    });
  }
  return decodeText(Buffer.concat(chunks));
}

function parseObject(text: string): Fields {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.trim() || "{}");
  } catch {
    throw new Refusal("The request's body is not valid JSON.", { status: 400 });
  }
  if (typeof parsed === "object" && parsed !== null && !Array.isArray(parsed)) return parsed as Fields;
  throw new Refusal("The request's body must be a JSON object.", { status: 400 });
}

function fieldsOf(form: Iterable<[string, unknown]>): Fields {
  const lists = new Map<string, unknown[]>();
  for (const [name, value] of form) {
    const list = lists.get(name) ?? [];
    list.push(value);
    lists.set(name, list);
  }
  return Object.fromEntries([...lists].map(([name, values]) => [name, values.length === 1 ? values[0] : values]));
}

function refuseTooManyValues(fields: Fields): void {
  let count = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++count > MAX_VALUES || depth > MAX_DEPTH) throw tooManyValues();
    if (typeof value !== "object" || value === null) return;
    // Any code that turned such an object into text would throw.
    if (Object.hasOwn(value, "toString")) throw new Refusal("No field can be named toString.");
    for (const inner of Array.isArray(value) ? value : Object.values(value)) visit(inner, depth + 1);
  };
  visit(fields, 0);
}

function tooManyValues(): Refusal {
  return new Refusal(
    `The request holds more than ${formatCount(MAX_VALUES)} values, or nests them more than ${MAX_DEPTH} deep.`,
    { status: 413 },
  );
}
