import { unlockProject } from "~/domain/projects/unlocking.server";
import { Refusal } from "~/platform/refusal";
import type { RequestContext } from "./audience.server";
import { limitGuesses } from "./rate-limits.server";
import { unlockedCookie } from "./viewer.server";

/** More would not fit in a cookie. */
const MAX_REMEMBERED = 50;

/** Returns the cookie that keeps the project unlocked. */
export async function submitProjectPassword(
  { request, viewer }: RequestContext,
  projectId: string,
  password: string,
): Promise<string> {
  const unlocked = await limitGuesses(request, "project", projectId, () => unlockProject(viewer, projectId, password));
  if (!unlocked) throw new Refusal("Invalid password.", { status: 403, field: "password" });
  return unlockedCookie.write(request, Object.fromEntries(Object.entries(unlocked).slice(-MAX_REMEMBERED)));
}
