import { randomUUID } from "node:crypto";
import { formatCount } from "~/platform/format";
import { type Statement, withoutVoided } from "~/stage/xapi/statement";
import { agentParam, identityOf } from "./agents";
import { type Call, jsonResponse, jsonTextResponse, type LrsResponse, refusal, required, timeParam } from "./call";
import { parseJsonBody } from "./json";
import type { Launch } from "./launches";
import { LRS_LIMITS } from "./limits";
import { checkStatement, uuid } from "./statement-rules";
import { meaningOf, relatedKey, type Summary } from "./summaries";

const AUTHORITY = { objectType: "Agent", account: { homePage: "https://coursefolio.invalid", name: "lms" } };
const PAGE = 200;

/** The statements that a PUT or POST sends, each with its id. */
export function parseStatements(call: Call): Statement[] {
  if (/^multipart/i.test(call.header("content-type") ?? "")) throw refusal(400, "Attachments are not supported here.");
  const body = parseJsonBody(call.body, "The statement");
  const given = call.method === "PUT" ? required(call, "statementId") : undefined;
  if (given && !uuid.safeParse(given).success) throw refusal(400, "The parameter “statementId” must be a UUID.");

  const batch: unknown[] = Array.isArray(body) && !given ? body : [body];
  if (batch.length > LRS_LIMITS.batch)
    throw refusal(413, `One request can send ${formatCount(LRS_LIMITS.batch)} statements.`);

  const statements = batch
    .map(checkStatement)
    .map((statement) => ({ ...statement, id: statement.id ?? given ?? randomUUID() }));
  const ids = new Set(statements.map(({ id }) => id.toLowerCase()));
  if (given && !ids.has(given.toLowerCase())) throw refusal(400, "The statement's id differs from “statementId”.");
  if (ids.size < statements.length) throw refusal(400, "Two of the statements have the same id.");
  return statements;
}

/** Stores all or none, and returns those that were new. */
export function storeStatements(launch: Launch, sent: Statement[], part: number, method: string): Statement[] {
  const stored = new Date().toISOString();
  const fresh = sent
    .filter((statement) => isNew(launch, statement))
    .map((statement) => ({ timestamp: stored, version: "1.0.0", ...statement, stored, authority: AUTHORITY }));
  launch.addStatements(fresh, { part, method, resource: "statements", status: method === "PUT" ? 204 : 200 });
  return fresh;
}

export function findStatements(call: Call, launch: Launch, address: string): LrsResponse {
  const standing = withoutVoided(launch.summaries());
  const [id, voidedId] = [call.query.get("statementId"), call.query.get("voidedStatementId")];
  if (id && voidedId) throw refusal(400, "Give “statementId” or “voidedStatementId”, and not both.");
  if (id || voidedId) {
    const one = launch.summary(id || voidedId || "");
    if (one && standing.includes(one) === Boolean(id)) return jsonTextResponse(launch.statementJson(one));
    throw refusal(404, "This launch has no such statement.");
  }

  const found = standing.filter(filterFor(call));
  if (call.query.get("ascending") !== "true") found.reverse();
  const after = call.query.get("after");
  const start = found.findIndex((summary) => summary.id === after) + 1;
  const end = start + Math.min(Math.max(Number(call.query.get("limit")) || PAGE, 1), PAGE);
  const next = new URLSearchParams(call.query);
  next.set("after", found[end - 1]?.id ?? "");
  const page = found.slice(start, end).map((summary) => launch.statementJson(summary));
  const more = end < found.length ? `${address}?${next}` : "";
  return jsonTextResponse(`{"statements":[${page.join()}],"more":${JSON.stringify(more)}}`);
}

export function describeActivity(call: Call, launch: Launch): LrsResponse {
  const id = required(call, "activityId");
  const latest = launch.summaries().findLast(({ object, hasDefinition }) => object.id === id && hasDefinition);
  const statement: Statement | undefined = latest && JSON.parse(launch.statementJson(latest));
  return jsonResponse({ objectType: "Activity", id, definition: statement?.object.definition });
}

function isNew(launch: Launch, statement: Statement): boolean {
  const known = launch.summary(statement.id);
  if (known && known.meaning !== meaningOf(statement)) throw refusal(409, "A different statement already has that id.");
  return !known;
}

function filterFor(call: Call): (summary: Summary) => boolean {
  const { query } = call;
  const agent = query.has("agent") && identityOf(agentParam(call));
  const [since = 0, until = Number.POSITIVE_INFINITY] = [timeParam(call, "since"), timeParam(call, "until")];
  const [verb, activity, registration] = [query.get("verb"), query.get("activity"), query.get("registration")];
  const related = activity !== null && query.get("related_activities") === "true" && relatedKey(activity);

  return (summary) =>
    (!agent || summary.agents.includes(agent)) &&
    (verb === null || summary.verb.id === verb) &&
    (activity === null || summary.object.id === activity || (related !== false && summary.related.includes(related))) &&
    (registration === null || summary.registration === registration) &&
    summary.stored > since &&
    summary.stored <= until;
}
