import type { IncomingMessage } from "node:http";
import { formatBytes } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { ContentRequest } from "../exchange";
import { readForm } from "./form";
import { LRS_LIMITS } from "./limits";
import type { Traffic } from "./traffic";

/** One request, the same whichever of xAPI's two syntaxes it came in. */
export interface Call {
  method: string;
  query: URLSearchParams;
  header(name: string): string | undefined;
  body: Buffer;
  /** Whose share of the store it uses. */
  network: string;
}

export interface LrsResponse {
  status: number;
  headers?: Record<string, string>;
  body?: Buffer | string;
}

const FORM_HEADERS = /^(authorization|x-experience-api-version|content-type|content-length|if-(none-)?match)$/i;

export function jsonResponse(value: unknown, status = 200): LrsResponse {
  return jsonTextResponse(JSON.stringify(value), status);
}

export function jsonTextResponse(body: string, status = 200): LrsResponse {
  return { status, headers: { "Content-Type": "application/json" }, body };
}

export function refusal(status: number, message: string): Refusal {
  return new Refusal(message, { status });
}

export function parseCall({ request, query: search }: ContentRequest, body: Buffer, network: string): Call {
  const query = new URLSearchParams(search);
  if (query.size > LRS_LIMITS.parameters) throw refusal(413, `A request can have ${LRS_LIMITS.parameters} parameters.`);
  const header = (name: string): string | undefined => request.headers[name]?.toString();
  const intended = request.method === "POST" && query.get("method")?.toUpperCase();
  if (!intended) return { method: request.method ?? "GET", query, header, body, network };

  // The alternate syntax sends headers, parameters and content as the fields of a form.
  const headers = new Map([["content-type", ""]]);
  const { fields, content } = readForm(body);
  query.delete("method");
  for (const [name, value] of fields) {
    if (FORM_HEADERS.test(name)) headers.set(name.toLowerCase(), value);
    else query.set(name, value);
  }
  return { method: intended, query, header: (name) => headers.get(name) ?? header(name), body: content, network };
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

export async function readBody(request: IncomingMessage, traffic: Traffic): Promise<Buffer> {
  // A list of chunks would take a hundred times the memory if they came a byte at a time.
  let body = Buffer.alloc(0);
  let size = 0;
  try {
    traffic.admit();
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > LRS_LIMITS.requestBytes)
        throw refusal(413, `One request can hold ${formatBytes(LRS_LIMITS.requestBytes)}.`);
      if (size > body.length) {
        const capacity = Math.min(2 * size, LRS_LIMITS.requestBytes);
        traffic.take(capacity - body.length);
        body = Buffer.concat([body], capacity);
      }
      body.set(chunk, size - chunk.length);
    }
    return body.subarray(0, size);
  } finally {
    // What is left is read and dropped, so that the sender gets the answer and not a broken connection.
    request.resume();
  }
}
