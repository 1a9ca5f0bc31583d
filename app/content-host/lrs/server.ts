import type { Package } from "~/domain/courses/packages.server";
import { STAGE } from "~/domain/courses/paths";
import type { OpenCourse } from "~/domain/uploads/grant-access.server";
import { truncate } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { ContentRequest } from "../exchange";
import { describePerson } from "./agents";
import { type Call, jsonResponse, jsonTextResponse, type LrsResponse, parseCall, readBody, refusal } from "./call";
import { carryDocuments } from "./carrying";
import { Cmi5Session } from "./cmi5";
import { handleDocuments } from "./documents";
import { launchKey, readToken, type TokenClaims } from "./keys";
import { forget, keep, type Launch, launchAt } from "./launches";
import { fetchToken, openSession } from "./sessions";
import { describeActivity, findStatements, parseStatements, storeStatements } from "./statements";
import { Traffic } from "./traffic";

/** Under a grant. The xAPI resources lie directly below it, beside `session`, `fetch`, `log` and `documents`, which are ours. */
export const LRS = `${STAGE}/lrs/`;

const VERSION = "1.0.3";
const LOGGED_LENGTH = 600;
const METHODS = new Map([
  ["statements", "GET PUT POST"],
  ["activities/state", "GET PUT POST DELETE"],
  ["activities/profile", "GET PUT POST DELETE"],
  ["agents/profile", "GET PUT POST DELETE"],
  ["activities", "GET"],
  ["agents", "GET"],
]);

export async function serveLrs(exchange: ContentRequest, open: OpenCourse): Promise<void> {
  const traffic = new Traffic(exchange);
  try {
    send(exchange, await respond(exchange, open, traffic).catch(errorResponse));
  } finally {
    traffic.releaseOnceSent();
  }
}

async function respond(exchange: ContentRequest, open: OpenCourse, traffic: Traffic): Promise<LrsResponse> {
  const body = await readBody(exchange.request, traffic);
  return traffic.inTurn(() => {
    const call = parseCall(exchange, body, traffic.network);
    const resource = exchange.path.slice(LRS.length).split("/").filter(Boolean).join("/");
    return route(call.method === "HEAD" ? { ...call, method: "GET" } : call, resource, open);
  });
}

function send({ response }: ContentRequest, { status, headers, body }: LrsResponse): void {
  response.writeHead(status, {
    ...headers,
    "X-Experience-API-Version": VERSION,
    "X-Experience-API-Consistent-Through": new Date().toISOString(),
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "sandbox",
  });
  response.end(body);
}

function route(call: Call, resource: string, { course, token }: OpenCourse): LrsResponse {
  if (!["xapi", "cmi5"].includes(course.outline.standard)) throw refusal(404, "This course has no record store.");
  if (resource === "about") return jsonResponse({ version: [VERSION] });
  if (resource === "session" || resource.startsWith("fetch/")) {
    if (call.method !== "POST") throw refusal(405, "This address takes POST.");
    return resource === "session" ? openSession(call, course) : fetchToken(resource.slice("fetch/".length), course);
  }

  const key = readToken(course.id, call.header("authorization"));
  if (!key) throw refusal(401, "The request lacks the Authorization header that the course was launched with.");
  const launch = launchAt(launchKey(course.id, key.registration));
  if (resource === "log") return handleStageCall(call, launch);
  if (resource === "documents") {
    try {
      return carryDocuments(call, launch, course.id, key.registration);
    } finally {
      keep(launch, { network: call.network, course: course.id });
    }
  }

  let answer: LrsResponse;
  let problem: string | undefined;
  try {
    answer = handleCourseCall(call, resource, { course, launch, key, address: `/${token}/${LRS}${resource}` });
  } catch (error) {
    answer = errorResponse(error);
    problem = (error as Refusal).message;
  }
  if (problem || resource !== "statements" || call.method === "GET") {
    const document = call.query.get("stateId") ?? call.query.get("profileId");
    launch.log({
      part: key.part,
      method: truncate(call.method, 10),
      resource: truncate(resource, 60),
      status: answer.status,
      document: document ? truncate(document, 100) : undefined,
      content: startOf(call.body.length > 0 || problem ? call.body : (answer.body ?? "")) || undefined,
      problem: problem && truncate(problem, 300),
    });
  }
  keep(launch, { network: call.network, course: course.id });
  return answer;
}

/** A character takes at most four bytes. */
function startOf(body: Buffer | string): string {
  return truncate(typeof body === "string" ? body : body.toString("utf8", 0, 4 * (LOGGED_LENGTH + 1)), LOGGED_LENGTH);
}

interface Scope {
  course: Package;
  launch: Launch;
  key: TokenClaims;
  address: string;
}

function handleCourseCall(call: Call, resource: string, { course, launch, key, address }: Scope): LrsResponse {
  // Content older than the version header, or that states a draft version, is still served.
  const version = call.header("x-experience-api-version")?.trim() || VERSION;
  if (!/^(0\.9\d*|1\.0(\.\d+)?)$/.test(version))
    throw refusal(400, `This record store speaks xAPI ${VERSION}, not ${version}.`);
  const methods = METHODS.get(resource)?.split(" ");
  if (!methods) throw refusal(404, "xAPI has no such resource.");
  if (!methods.includes(call.method)) throw refusal(405, `This resource takes ${methods.join(", ")}.`);

  if (resource === "activities/state" || resource === "activities/profile" || resource === "agents/profile") {
    return handleDocuments(resource, call, launch);
  }
  if (resource === "agents") return describePerson(call);
  if (resource === "activities") return describeActivity(call, launch);
  if (call.method === "GET") return findStatements(call, launch, address);

  const statements = parseStatements(call);
  const session = course.outline.standard === "cmi5" ? new Cmi5Session(course, launch, key) : undefined;
  session?.check(statements);
  const fresh = storeStatements(launch, statements, key.part, call.method);
  session?.follow(fresh);
  return call.method === "PUT" ? { status: 204 } : jsonResponse(statements.map(({ id }) => id));
}

function handleStageCall(call: Call, launch: Launch): LrsResponse {
  if (call.method === "DELETE") {
    forget(launch.key);
    return { status: 204 };
  }
  const after = call.query.get("began") === String(launch.began) ? Number(call.query.get("after")) : 0;
  return jsonTextResponse(`{"began":${launch.began},"calls":[${launch.loggedAfter(after).join(",")}]}`);
}

function errorResponse(error: unknown): LrsResponse {
  if (error instanceof Refusal) return jsonResponse({ error: error.message }, error.status);
  throw error;
}
