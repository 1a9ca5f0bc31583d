import { createHash } from "node:crypto";
import { formatBytes } from "~/platform/format";
import { agentParam, identityOf } from "./agents";
import { type Call, jsonResponse, type LrsResponse, refusal, required, timeParam } from "./call";
import { parseJsonBody } from "./json";
import type { Launch, StoredDocument } from "./launches";
import { LRS_LIMITS } from "./limits";

export type DocumentKind = "activities/state" | "activities/profile" | "agents/profile";

export const LAUNCH_DATA = "LMS.LaunchData";

const MAX_TYPE_LENGTH = 255;

/** What a document's id is appended to. */
export function documentScope(kind: DocumentKind, activityId: string, identity: string, registration: string): string {
  return JSON.stringify([kind, activityId, identity, registration.toLowerCase()]);
}

export function handleDocuments(kind: DocumentKind, call: Call, launch: Launch): LrsResponse {
  const isState = kind === "activities/state";
  const scope = documentScope(
    kind,
    kind === "agents/profile" ? "" : required(call, "activityId"),
    kind === "activities/profile" ? "" : identityOf(agentParam(call)),
    (isState && call.query.get("registration")) || "",
  );
  const idName = isState ? "stateId" : "profileId";
  const isForAll = call.method === "GET" || (isState && call.method === "DELETE");
  if (isForAll && !call.query.has(idName)) return handleAllDocuments(scope, call, launch);

  const id = required(call, idName);
  if (scope.length + id.length > LRS_LIMITS.documentKeyBytes)
    throw refusal(413, `A document's id, activity and agent can hold ${formatBytes(LRS_LIMITS.documentKeyBytes)}.`);
  const stored = launch.documents.get(scope + id);
  if (call.method === "GET") return send(stored);
  if (isState && id === LAUNCH_DATA) throw refusal(403, `Only the LMS may change ${LAUNCH_DATA}.`);
  checkConditions(call, stored, !isState && call.method === "PUT");
  launch.setDocument(scope + id, call.method === "DELETE" ? undefined : received(call, stored));
  return { status: 204 };
}

export function jsonDocument(value: unknown): StoredDocument {
  return {
    bytes: Buffer.from(JSON.stringify(value)).toString("latin1"),
    type: "application/json",
    updated: Date.now(),
  };
}

function handleAllDocuments(scope: string, call: Call, launch: Launch): LrsResponse {
  const since = timeParam(call, "since") ?? 0;
  const ids = [...launch.documents]
    .filter(([key, { updated }]) => key.startsWith(scope) && updated > since)
    .map(([key]) => key.slice(scope.length));
  if (call.method === "GET") return jsonResponse(ids);
  for (const id of ids) if (id !== LAUNCH_DATA) launch.setDocument(scope + id);
  return { status: 204 };
}

function send(document: StoredDocument | undefined): LrsResponse {
  if (!document) return { status: 404 };
  const modified = new Date(document.updated).toUTCString();
  const headers = { "Content-Type": document.type, ETag: `"${digestOf(document)}"`, "Last-Modified": modified };
  return { status: 200, headers, body: Buffer.from(document.bytes, "latin1") };
}

function received(call: Call, stored: StoredDocument | undefined): StoredDocument {
  const given = call
    .header("content-type")
    ?.slice(0, MAX_TYPE_LENGTH)
    .replace(/[^\x20-\x7e]/g, "");
  // A slice would keep the whole of its source alive, and uncounted.
  const type = Buffer.from(given || "application/octet-stream").toString();
  const document = { bytes: call.body.toString("latin1"), type, updated: Date.now() };
  if (call.method === "PUT" || !stored) return document;
  const merged = jsonDocument({
    ...objectIn(stored, "The stored document"),
    ...objectIn(document, "The document sent"),
  });
  if (merged.bytes.length <= LRS_LIMITS.documentBytes) return merged;
  throw refusal(413, `One document can hold ${formatBytes(LRS_LIMITS.documentBytes)}.`);
}

function objectIn({ bytes, type }: StoredDocument, what: string): object {
  const value = /^application\/json/i.test(type) && parseJsonBody(Buffer.from(bytes, "latin1"), what);
  if (value && typeof value === "object" && !Array.isArray(value)) return value;
  throw refusal(400, `${what} is not a JSON object, so the two cannot be merged. PUT replaces a document.`);
}

function checkConditions(call: Call, stored: StoredDocument | undefined, needsOne: boolean): void {
  const [match, noneMatch] = [call.header("if-match"), call.header("if-none-match")];
  const names = (tags: string): boolean =>
    stored !== undefined && (tags.trim() === "*" || tags.toLowerCase().includes(digestOf(stored)));
  if ((match && !names(match)) || (noneMatch && names(noneMatch))) {
    throw refusal(412, "The document has changed since the course last read it.");
  }
  if (needsOne && stored && !match && !noneMatch) {
    throw refusal(409, "The document already exists. Read it, then send its ETag in an If-Match header.");
  }
}

function digestOf({ bytes }: StoredDocument): string {
  return createHash("sha1").update(bytes, "latin1").digest("hex");
}
