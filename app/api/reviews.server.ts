import { OWNER, type ReviewSummary, type Thread } from "~/domain/reviews/views";

export function reviewJson({
  id,
  label,
  note,
  url,
  counts,
  project,
  ...review
}: ReviewSummary): Record<string, unknown> {
  return {
    ...{ id, url, label, note, counts, project_id: project.id, version: project.version },
    state: review.closedAt ? "closed" : "open",
    due_at: review.dueAt,
    closed_at: review.closedAt,
    created_at: review.createdAt,
    verdicts: review.verdicts.map(({ name, version, outcome, createdAt, testimonial }) => ({
      ...{ name, version, outcome, created_at: createdAt },
      testimonial: testimonial?.text ?? null,
      has_consent: testimonial?.hasConsent ?? false,
    })),
  };
}

/** Each thread's first comment, and then its replies, which share its place, version and state. */
export function commentsJson(threads: Thread[]): Record<string, unknown>[] {
  return threads.flatMap((thread) => {
    const { place, title, seconds, page, x, y } = thread.pin;
    return [thread, ...thread.replies].map(({ id, name, text, ...comment }) => ({
      ...{ id, parent_id: id === thread.id ? null : thread.id, name, text },
      ...{ reviewer_id: comment.by === OWNER ? null : comment.by, version: thread.version },
      ...{ place: place || null, place_title: title, seconds, page, marker: x === null ? null : { x, y } },
      picture_url: comment.picture?.src ?? null,
      is_resolved: thread.resolvedAt !== null,
      created_at: comment.createdAt,
      edited_at: comment.editedAt,
    }));
  });
}
