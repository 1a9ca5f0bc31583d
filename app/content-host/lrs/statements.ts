import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Statement, withoutVoided } from "~/stage/xapi/statement";
import { agentParam, identityOf } from "./agents";
import { type Call, jsonResponse, type LrsResponse, parseJsonBody, refusal, required, timeParam } from "./call";
import type { Launch } from "./launches";
import { checkStatement, uuid } from "./statement-rules";

const AUTHORITY = { objectType: "Agent", account: { homePage: "https://coursefolio.invalid", name: "lms" } };
const PAGE = 200;

/** The statements that a PUT or POST sends, each with its id. */
export function parseStatements(call: Call): Statement[] {
  if (/^multipart/i.test(call.header("content-type") ?? "")) throw refusal(400, "Attachments are not supported here.");
  const body = parseJsonBody(call.body, "The statement");
  const given = call.method === "PUT" ? required(call, "statementId") : undefined;
  if (given && !uuid.safeParse(given).success) throw refusal(400, "The parameter “statementId” must be a UUID.");

  const statements = (Array.isArray(body) && !given ? body : [body])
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
  const all = launch.statements();
  const standing = withoutVoided(all);
  const [id, voidedId] = [call.query.get("statementId"), call.query.get("voidedStatementId")];
  if (id && voidedId) throw refusal(400, "Give “statementId” or “voidedStatementId”, and not both.");
  if (id || voidedId) {
    const one = all.find((statement) => statement.id.toLowerCase() === (id || voidedId)?.toLowerCase());
    if (one && standing.includes(one) === Boolean(id)) return jsonResponse(one);
    throw refusal(404, "This launch has no such statement.");
  }

  const found = standing.filter(filterFor(call));
  if (call.query.get("ascending") !== "true") found.reverse();
  const start = found.findIndex((statement) => statement.id === call.query.get("after")) + 1;
  const end = start + Math.min(Math.max(Number(call.query.get("limit")) || PAGE, 1), PAGE);
  const next = new URLSearchParams(call.query);
  next.set("after", found[end - 1]?.id ?? "");
  return jsonResponse({ statements: found.slice(start, end), more: end < found.length ? `${address}?${next}` : "" });
}

export function describeActivity(call: Call, launch: Launch): LrsResponse {
  const id = required(call, "activityId");
  const latest = launch.statements().findLast(({ object }) => object.id === id && object.definition);
  return jsonResponse({ objectType: "Activity", id, definition: latest?.object.definition });
}

function isNew(launch: Launch, statement: Statement): boolean {
  const known = launch.statement(statement.id);
  const meaning = ({ actor, verb, object, result, context }: Statement): unknown => [
    actor,
    verb.id,
    object.id,
    result,
    context,
  ];
  if (known && !isDeepStrictEqual(meaning(known), meaning(statement))) {
    throw refusal(409, "A different statement already has that id.");
  }
  return !known;
}

function filterFor(call: Call): (statement: Statement) => boolean {
  const { query } = call;
  const agent = query.has("agent") && identityOf(agentParam(call));
  const [since = 0, until = Number.POSITIVE_INFINITY] = [timeParam(call, "since"), timeParam(call, "until")];
  const allows = (name: string, ...values: unknown[]): boolean => !query.has(name) || values.includes(query.get(name));

  return ({ actor, verb, object, context, stored = "" }) => {
    const related = query.get("related_activities") === "true" ? Object.values(context?.contextActivities ?? {}) : [];
    return (
      (!agent || identityOf(actor) === agent || identityOf(object) === agent) &&
      allows("verb", verb.id) &&
      allows("activity", object.id, ...related.flat().map((activity) => activity?.id)) &&
      allows("registration", context?.registration) &&
      Date.parse(stored) > since &&
      Date.parse(stored) <= until
    );
  };
}
