import { stringify } from "csv-stringify/sync";
import { describePin, OWNER, type Thread } from "./views";

const COLUMNS = ["Thread", "Kind", "Status", "Version", "Place", "Name", "Role", "Written (UTC)", "Comment", "Picture"];

/** The byte order mark tells Excel that it is UTF-8. A cell that would start a formula is given an apostrophe first. */
export function threadsAsCsv(threads: Thread[]): string {
  const rows = threads.flatMap((thread) =>
    [thread, ...thread.replies].map((comment) => [
      thread.number,
      comment === thread ? "Comment" : "Reply",
      thread.resolvedAt ? "Resolved" : "Open",
      thread.version,
      describePin(thread.pin),
      comment.name,
      comment.by === OWNER ? "Designer" : "Reviewer",
      comment.createdAt.toISOString().slice(0, 16).replace("T", " "),
      comment.text || "(deleted)",
      comment.picture ? "Yes" : "",
    ]),
  );
  return stringify([COLUMNS, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_string: true,
  });
}
