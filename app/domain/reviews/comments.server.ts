import { count, eq, inArray, sql } from "drizzle-orm";
import type { z } from "zod";
import { db, transaction } from "~/platform/database.server";
import { formatCount, MB } from "~/platform/format";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { comments } from "~/platform/schema/reviews";
import { files } from "~/platform/schema/uploads";
import { commitUpload } from "~/platform/store/commit.server";
import { tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { prepareInWorker } from "../files/intake.server";
import { withinQuota } from "../files/quota.server";
import type { Upload, UploadRule } from "../files/upload";
import { measureText } from "../projects/text.server";
import type { commentEditForm, NewComment } from "./forms";
import { changeAddress, queueDigests } from "./mailing.server";
import { pinColumns } from "./places.server";
import { type CommentRow, commentRows, findComment } from "./records.server";
import { isOwnAt, refuseUnlessOwner, type Seat, versionSeen, writerAt } from "./seats.server";

/** Each is for one link. */
const LIMITS = { comments: 1000, pictures: 200, savedStateBytes: 10 * MB };

export const PICTURE_RULE: UploadRule = {
  maxBytes: 10 * MB,
  limit: "10 MB",
  tooLarge: "A picture can be 10 MB at most.",
};

type NewFile = Omit<typeof files.$inferInsert, "ownerId" | "kind" | "state">;

/** `takeSeat` is asked again as it saves, since the link may have closed while a picture was being read. */
export async function postComment(takeSeat: () => Seat, given: NewComment, picture?: Upload): Promise<void> {
  const save = (file?: NewFile): string | null => insertComment(takeSeat(), given, file);
  const reviewerId = picture ? await withPicture(takeSeat(), picture, save) : transaction(save);
  const isCleared = given.email === null && !given.had_no_email;
  if (reviewerId && (given.email || isCleared)) await changeAddress(reviewerId, given.email ?? "");
}

export function editComment(seat: Seat, changes: z.output<typeof commentEditForm>): void {
  transaction(() => {
    const row = commentAt(seat, changes.id);
    if (!isOwnAt(seat, row) || !row.text) throw notOwn();
    if (changes.remove_picture) deletePictures([row]);
    inOwnersRoom(seat, () =>
      db()
        .update(comments)
        .set({ text: changes.comment, editedAt: new Date(), ...(changes.remove_picture && { pictureId: null }) })
        .where(eq(comments.id, row.id))
        .run(),
    );
  });
}

/** The owner deletes a whole thread. A guest's comment that others have replied to is emptied, and their replies stay. */
export function deleteComment(seat: Seat, id: string): void {
  usingReserve(() =>
    transaction(() => {
      const row = commentAt(seat, id);
      if (!seat.isOwner && !isOwnAt(seat, row)) throw notOwn();
      const all = commentRows(seat.review.id);
      const replies = all.filter(({ parentId }) => parentId === id);
      const isEmptied = !seat.isOwner && replies.some((reply) => !isOwnAt(seat, reply));
      const parent = all.find((one) => one.id === row.parentId);
      const leavesNothing = parent?.text === "" && !all.some((one) => one.parentId === parent.id && one.id !== id);
      deletePictures(isEmptied ? [row] : [row, ...replies]);
      if (isEmptied)
        db().update(comments).set({ text: "", pictureId: null, snapshot: null }).where(eq(comments.id, id)).run();
      else
        db()
          .delete(comments)
          .where(eq(comments.id, leavesNothing ? parent.id : id))
          .run();
      measureText(seat.project.id);
    }),
  );
}

export function setResolved(seat: Seat, id: string, isResolved: boolean): void {
  refuseUnlessOwner(seat);
  const { parentId } = commentAt(seat, id);
  db()
    .update(comments)
    .set({ resolvedAt: isResolved ? new Date() : null })
    .where(eq(comments.id, parentId ?? id))
    .run();
}

/** Returns its reviewer's id. */
function insertComment(seat: Seat, given: NewComment, file: NewFile | undefined): string | null {
  const { review, project } = seat;
  const parent = given.thread ? commentAt(seat, given.thread) : undefined;
  const used = usageOf(review.id);
  if (used.comments >= LIMITS.comments)
    throw new Refusal(
      `This link has ${formatCount(LIMITS.comments)} comments, which is the limit. A new link can take more.`,
    );
  if (file && used.pictures >= LIMITS.pictures)
    throw new Refusal(`This link has ${LIMITS.pictures} pictures, which is the limit. Post without one.`, {
      field: "picture",
    });

  const writer = writerAt(seat, given.name);
  const row = {
    ...{ id: newId(), reviewId: review.id, ...writer, text: given.comment, pictureId: file?.id },
    version: versionSeen(seat, given.version),
    ...(parent
      ? { parentId: parent.parentId ?? parent.id }
      : pinColumns(seat, given, used.savedStateBytes < LIMITS.savedStateBytes)),
  };
  inOwnersRoom(seat, () => {
    const owned = { ownerId: project.ownerId, projectId: project.id, kind: "comment", state: "current" } as const;
    if (file)
      db()
        .insert(files)
        .values({ ...file, ...owned })
        .run();
    db().insert(comments).values(row).run();
  });
  queueDigests(review.id, writer.reviewerId, parent && (parent.parentId ?? parent.id));
  return writer.reviewerId;
}

/** The picture and its comment are stored in one transaction, so neither is ever left without the other. */
async function withPicture<Result>({ review }: Seat, upload: Upload, save: (file: NewFile) => Result): Promise<Result> {
  const [id, folder] = [newId(), tempKey()];
  try {
    await store.makeFolder(folder);
    const prepared = await prepareInWorker(review.id, upload, folder, { as: "picture" }).catch((error) => {
      throw error instanceof Refusal ? new Refusal(error.message, { field: "picture" }) : error;
    });
    return await commitUpload(folder, { area: "files", id }, ({ bytes }) => save({ id, bytes, ...prepared }));
  } finally {
    await store.remove(folder);
  }
}

/** Comments count in the owner's storage, whose figures are no business of a guest's. */
function inOwnersRoom({ project, isOwner }: Seat, write: () => void): void {
  try {
    withinQuota(project.ownerId, undefined, () => {
      write();
      measureText(project.id);
    });
  } catch (error) {
    if (isOwner || !(error instanceof Refusal)) throw error;
    throw new Refusal("The designer's storage is full, so this could not be saved. Please let them know.", {
      status: 413,
    });
  }
}

function usageOf(reviewId: string): typeof LIMITS {
  const savedStateBytes = sql<number>`total(octet_length(${comments.snapshot}))`;
  return db()
    .select({ comments: count(), pictures: count(comments.pictureId), savedStateBytes })
    .from(comments)
    .where(eq(comments.reviewId, reviewId))
    .get() as typeof LIMITS;
}

function commentAt({ review }: Seat, id: string): CommentRow {
  const row = findComment(review.id, id);
  if (!row) throw new Refusal("That comment has been deleted.", { status: 409 });
  return row;
}

function notOwn(): Refusal {
  return new Refusal("Access Denied.", {
    advice: "A comment can be changed only by its writer, in the browser that they wrote it in.",
    status: 403,
  });
}

function deletePictures(rows: CommentRow[]): void {
  const ids = rows.flatMap(({ pictureId }) => pictureId ?? []);
  if (ids.length > 0) db().delete(files).where(inArray(files.id, ids)).run();
}
