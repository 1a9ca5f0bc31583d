import { findFile, type StoredFile } from "../files/records.server";
import { commentRows, findReview, verdictRows } from "../reviews/records.server";
import type { ArchivedFile } from "./format";

type AddFile = (folder: string, file: StoredFile | undefined) => ArchivedFile | null;

/** Adds a review's pictures now, and returns the way to read the rest when its turn comes. No address or link is in it. */
export function archivedReview(
  id: string,
  folder: string,
  titles: Map<string, string>,
  addFile: AddFile,
): () => object {
  const pictures = new Map(
    commentRows(id).flatMap((row, index) =>
      row.pictureId ? [[row.id, addFile(`${folder}/${index + 1}`, findFile(row.pictureId))]] : [],
    ),
  );
  return () => {
    const { label, note, dueAt, closedAt, createdAt, projectId = "" } = findReview(id) ?? {};
    return {
      ...{
        label,
        note,
        project: titles.get(projectId) ?? null,
        due_at: dueAt,
        closed_at: closedAt,
        created_at: createdAt,
      },
      comments: commentRows(id).map(({ name, text, version, place, seconds, page, ...row }) => ({
        ...{ id: row.id, parent_id: row.parentId, name, is_owner: row.reviewerId === null, text, version },
        ...{
          place,
          place_title: row.placeTitle,
          seconds,
          page,
          marker: row.x === null ? null : { x: row.x, y: row.y },
        },
        ...{
          picture: pictures.get(row.id) ?? null,
          created_at: row.createdAt,
          edited_at: row.editedAt,
          resolved_at: row.resolvedAt,
        },
      })),
      verdicts: verdictRows(id).map(({ name, version, outcome, testimonial, role, ...row }) => ({
        ...{ name, version, outcome, testimonial, role, has_consent: row.hasConsent, created_at: row.createdAt },
      })),
    };
  };
}
