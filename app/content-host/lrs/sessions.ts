import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Package } from "~/domain/courses/packages.server";
import { formatCount } from "~/platform/format";
import type { LaunchParams } from "~/stage/xapi/statement";
import { type Call, jsonResponse, type LrsResponse, refusal } from "./call";
import { CMI5_LEARNER, Cmi5Session } from "./cmi5";
import { parseJsonBody } from "./json";
import { launchKey, readToken, type TokenClaims, writeToken } from "./keys";
import { keep, launchAt } from "./launches";
import { LRS_LIMITS } from "./limits";
import { uuid } from "./statement-rules";

/** Older xAPI content knows learners only by their mailbox. */
const XAPI_LEARNER = { objectType: "Agent", name: "Portfolio Visitor", mbox: "mailto:visitor@example.com" };

const request = z.object({ registration: uuid, part: z.int().min(0), url: z.string().max(2000) });

/** The stage calls this each time that it opens a part. */
export function openSession(call: Call, course: Package): LrsResponse {
  const { data } = request.safeParse(parseJsonBody(call.body, "The request"));
  const part = data && course.outline.parts[data.part];
  if (!part) throw refusal(400, "A session needs a registration, one of the course's parts, and its URL.");

  const key = { registration: data.registration, part: data.part, sessionId: randomUUID() };
  const launch = launchAt(launchKey(course.id, key.registration));
  const token = writeToken(course.id, key);
  const opening: LaunchParams = { token, actor: XAPI_LEARNER, activityId: part.id || `urn:coursefolio:${course.id}` };
  if (course.outline.standard !== "cmi5") return jsonResponse(opening);

  if (launch.sessions.size >= LRS_LIMITS.sessions) {
    throw refusal(413, `One launch can open ${formatCount(LRS_LIMITS.sessions)} sessions. Reset to start again.`);
  }
  const session = new Cmi5Session(course, launch, key);
  launch.sessions.set(key.sessionId, {
    id: key.sessionId,
    part: key.part,
    began: Date.now(),
    isFetched: false,
    isEnded: false,
  });
  try {
    session.begin(data.url);
  } finally {
    keep(launch, { network: call.network, course: course.id });
  }
  return jsonResponse({
    ...opening,
    actor: CMI5_LEARNER,
    activityId: session.activityId,
    fetchCode: fetchCodeFor(course, key),
  });
}

/** cmi5's fetch URL, which gives out its token once and reports failure with a 200. */
export function fetchToken(code: string, course: Package): LrsResponse {
  const key = readToken(`fetch ${course.id}`, code);
  const session = key && launchAt(launchKey(course.id, key.registration)).sessions.get(key.sessionId);
  if (!session) return jsonResponse({ "error-code": "2", "error-text": "There is no such session." });
  if (session.isFetched)
    return jsonResponse({ "error-code": "1", "error-text": "The token has already been given out." });
  session.isFetched = true;
  return jsonResponse({ "auth-token": writeToken(course.id, key) });
}

function fetchCodeFor(course: Package, key: TokenClaims): string {
  return Buffer.from(writeToken(`fetch ${course.id}`, key), "base64").toString("base64url");
}
