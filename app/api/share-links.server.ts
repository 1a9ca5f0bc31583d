import type { LinkSummary } from "~/domain/sharing/views";

export function shareLinkJson({
  projects,
  expiresAt,
  createdAt,
  removedCounts,
  ...link
}: LinkSummary): Record<string, unknown> {
  return {
    ...link,
    expires_at: expiresAt,
    created_at: createdAt,
    removed_counts: removedCounts,
    project_ids: projects.map(({ id }) => id),
    projects: projects.map(({ id, title, counts }) => ({ id, title, counts })),
  };
}
