import { unlockProject } from "~/domain/projects/unlocking.server";
import { Refusal } from "~/platform/refusal";
import type { Visit } from "./audience.server";
import { limitGuesses } from "./throttles.server";
import { unlockedCookie } from "./viewer.server";

/** More would not fit in a cookie. */
const MOST_REMEMBERED = 50;

/** Answers with the cookie that keeps the project unlocked. */
export async function passGate({ request, viewer }: Visit, projectId: string, password: string): Promise<string> {
  const unlocked = await limitGuesses(request, "project", projectId, () => unlockProject(viewer, projectId, password));
  if (!unlocked) throw new Refusal("Invalid password.", { status: 403, field: "password" });
  return unlockedCookie.write(request, Object.fromEntries(Object.entries(unlocked).slice(-MOST_REMEMBERED)));
}
