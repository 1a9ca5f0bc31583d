import { STAGE } from "~/domain/courses/paths";
import { count, isReader } from "~/domain/sharing/counting.server";
import type { ShareEvent } from "~/domain/sharing/views";
import type { OpenCourse } from "~/domain/uploads/grant-access.server";
import type { ContentRequest } from "./exchange";

/** Under a grant: where the stage posts when a course is finished. */
export const COMPLETED = `${STAGE}/completed`;

/** Counting here, and not in the app, takes in a course that plays in its own tab or was opened without scripts. */
export function countForLink({ request }: ContentRequest, { grant, course }: OpenCourse, event: ShareEvent): void {
  if (grant.reason.kind !== "share" || !course.projectId) return;
  if (isReader(request.method, (name) => request.headers[name]?.toString()))
    count(grant.reason.proof, course.projectId, event);
}

export function serveCompleted(exchange: ContentRequest, open: OpenCourse): void {
  countForLink(exchange, open, "completed");
  exchange.response.writeHead(204).end();
}
