import type { IncomingMessage } from "node:http";
import { formatBytes } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { ContentRequest } from "../exchange";
import { LRS_LIMITS } from "./limits";

/** One request, the same whichever of xAPI's two syntaxes it came in. */
export interface Call {
  method: string;
  query: URLSearchParams;
  header(name: string): string | undefined;
  body: Buffer;
}

export interface LrsResponse {
  status: number;
  headers?: Record<string, string>;
  body?: Buffer | string;
}

const FORM_HEADERS = /^(authorization|x-experience-api-version|content-type|content-length|if-(none-)?match)$/i;

export function jsonResponse(value: unknown, status = 200): LrsResponse {
  return { status, headers: { "Content-Type": "application/json" }, body: JSON.stringify(value) };
}

export function refusal(status: number, message: string): Refusal {
  return new Refusal(message, { status });
}

export async function readCall({ request, query: search }: ContentRequest): Promise<Call> {
  const query = new URLSearchParams(search);
  const body = await readBody(request);
  const header = (name: string): string | undefined => request.headers[name]?.toString();
  const intended = request.method === "POST" && query.get("method")?.toUpperCase();
  if (!intended) return { method: request.method ?? "GET", query, header, body };

  // The alternate syntax sends headers, parameters and content as the fields of a form.
  const headers = new Map([["content-type", ""]]);
  const form = new URLSearchParams(body.toString());
  query.delete("method");
  for (const [name, value] of form) {
    if (FORM_HEADERS.test(name)) headers.set(name.toLowerCase(), value);
    else if (name !== "content") query.set(name, value);
  }
  const content = Buffer.from(form.get("content") ?? "");
  return { method: intended, query, header: (name) => headers.get(name) ?? header(name), body: content };
}

export function parseJsonBody(text: Buffer | string, what: string): unknown {
  try {
    const value: unknown = JSON.parse(text.toString().replace(/^\uFEFF/, ""));
    // This throws for nesting too deep to be written out again.
    JSON.stringify(value);
    return value;
  } catch {
    throw refusal(400, `${what} is not valid JSON.`);
  }
}

export function required({ query }: Call, name: string): string {
  const value = query.get(name);
  if (!value) throw refusal(400, `The request needs the parameter “${name}”.`);
  return value;
}

/** A time parameter in milliseconds since 1970, if it is given. */
export function timeParam({ query }: Call, name: string): number | undefined {
  const time = query.has(name) ? Date.parse(query.get(name) ?? "") : undefined;
  if (Number.isNaN(time)) throw refusal(400, `The parameter “${name}” is not an ISO 8601 time.`);
  return time;
}

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > LRS_LIMITS.requestBytes) break;
    chunks.push(chunk);
  }
  if (size <= LRS_LIMITS.requestBytes) return Buffer.concat(chunks);
  // What is left is read and dropped, so that the sender gets the answer and not a broken connection.
  request.resume();
  throw refusal(413, `One request can hold ${formatBytes(LRS_LIMITS.requestBytes)}.`);
}
