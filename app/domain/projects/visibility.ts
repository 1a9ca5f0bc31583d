export type Visibility = "public" | "unlisted" | "draft";

/** A draft, or hidden by an admin. Only its owner and admins can open it, whatever link or password others have. */
export function isWithheld(project: { visibility: Visibility; isHidden: boolean }): boolean {
  return project.visibility === "draft" || project.isHidden;
}
