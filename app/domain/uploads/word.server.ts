import { truncate } from "~/platform/format";
import { asRefusal, Refusal } from "~/platform/refusal";
import { fileKey, tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { runInWorker, timeToUnpack } from "~/platform/workers.server";
import type { MemberViewer } from "../accounts/viewer";
import { titleFromName } from "../files/file-names";
import { deleteHeldUpload } from "../files/held-uploads.server";
import { heldFile } from "../files/records.server";
import type { FigureEdit, FigureEdits } from "../projects/artefacts/figure-edits";
import type { WordPiece } from "../writing/word/read-word.server";
import { UPLOAD_KINDS } from "./kinds.server";

/** A Word file as the editor would have sent it. Its pictures are held. */
export interface WordWriteUp {
  title: string;
  /** Sanitised HTML. */
  html: string;
  edits: FigureEdits;
}

/** The Word file itself is not kept. */
export async function readWriteUp(viewer: MemberViewer, heldId: string): Promise<WordWriteUp> {
  const file = heldFile(viewer, "artefact", heldId);
  if (!file) throw new Refusal("That upload has expired. Choose the file again.", { field: "word_file" });
  const folder = tempKey();
  try {
    await store.makeFolder(folder);
    const options = { memberId: viewer.member.id, subject: "The Word file", extraMs: timeToUnpack(file.bytes) };
    const { title, html, pieces } = await runInWorker("readWord", { key: fileKey(file), folder }, options);
    deleteHeldUpload(heldId);
    const edits: FigureEdits = {};
    for (const piece of pieces) edits[piece.id] = await editFor(viewer, piece);
    // The first of several headings is no title.
    const isSection = html.startsWith("<h2>") && html.includes(`>${title}<`) && html.lastIndexOf("<h2>") > 0;
    return { title: title && !isSection ? truncate(title, 200) : titleFromName(file.name), html, edits };
  } finally {
    await store.remove(folder);
  }
}

async function editFor(viewer: MemberViewer, piece: WordPiece): Promise<FigureEdit> {
  if (piece.kind === "gap") return { gap: piece.description };
  const caption = piece.caption.slice(0, 1000);
  if (piece.kind === "frame") return { url: piece.url, title: piece.title.slice(0, 200), caption };

  const { key, name, bytes, alt, isSideBySide } = piece;
  const gap = alt || caption || "A picture from the Word file";
  try {
    const held = await UPLOAD_KINDS.artefact.accept(viewer, { key, name, bytes });
    return { file_held: held, gap, caption, alt: alt.slice(0, 500), layout: isSideBySide ? "side" : "text" };
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal || refusal.status === 401) throw error;
    return { gap: `${gap.slice(0, 60)}: ${refusal.message}` };
  }
}
