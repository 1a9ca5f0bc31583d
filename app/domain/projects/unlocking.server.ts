import { passwordMatches } from "~/platform/passwords.server";
import type { Viewer } from "../accounts/viewer";
import { passwordStamp, visibleProject } from "./access.server";

/** The viewer's unlocked projects with this one added, or nothing when the password is wrong. */
export async function unlockProject(
  viewer: Viewer,
  id: string,
  password: string,
): Promise<Viewer["unlocked"] | undefined> {
  const project = visibleProject(viewer, id);
  if (!project.passwordHash) return viewer.unlocked;
  if (!(await passwordMatches(project.passwordHash, password))) return undefined;

  const { [project.id]: _outdated, ...others } = viewer.unlocked;
  return { ...others, [project.id]: passwordStamp(project) };
}
