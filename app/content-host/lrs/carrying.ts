import { savedDocuments } from "~/domain/courses/places/snapshot-rules.server";
import { type Call, jsonResponse, type LrsResponse, refusal } from "./call";
import { LAUNCH_DATA } from "./documents";
import { parseJsonBody } from "./json";
import type { Launch } from "./launches";
import { LRS_LIMITS } from "./limits";

const [COURSE, REGISTRATION] = ["{{course}}", "{{registration}}"];

/** GET takes a launch's documents out for a snapshot, and PUT gives them to a new launch. */
export function carryDocuments(call: Call, launch: Launch, courseId: string, registration: string): LrsResponse {
  const launchId = registration.toLowerCase();
  const isCourses = ({ key }: { key: string }): boolean => !key.endsWith(`]${LAUNCH_DATA}`);
  if (call.method === "GET") {
    const documents = [...launch.documents].map(([key, { type, bytes }]) => ({
      key: key.replaceAll(courseId, COURSE).replaceAll(launchId, REGISTRATION),
      type,
      bytes,
    }));
    return jsonResponse(documents.filter(isCourses));
  }
  if (call.method !== "PUT") throw refusal(405, "This address takes GET, PUT.");

  const { data } = savedDocuments.safeParse(parseJsonBody(call.body, "The request"));
  if (!data || data.some(({ key }) => key.length > LRS_LIMITS.documentKeyBytes))
    throw refusal(400, "Send a list of documents, as a GET of this address gives them.");
  for (const { key, type, bytes } of data.filter(isCourses)) {
    const named = key.replaceAll(COURSE, courseId).replaceAll(REGISTRATION, launchId);
    launch.setDocument(named, { type, bytes, updated: Date.now() });
  }
  return { status: 204 };
}
