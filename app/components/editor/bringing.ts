import type { Editor } from "@tiptap/core";
import type { FigureEdit } from "~/domain/projects/artefacts/figure-edits";
import { MAX_ARTEFACTS } from "~/domain/projects/artefacts/views";
import { addressInCode } from "~/domain/providers/embed-code";
import { type PastedPiece, readPaste } from "~/ui/rich-text/paste/read-paste";
import { leaveFigure } from "./figure-keys";
import { type FigureStore, newFigureId } from "./figure-store";

const MAX_ADDRESS_LENGTH = 2000;

/** A link or an embed code as a figure's edit. Nothing, if it is neither. */
export function linkIn(text: string): FigureEdit | undefined {
  const typed = text.trim();
  const { url = typed, title = "" } = addressInCode(typed) ?? {};
  const isAddress = /^https?:\/\/[^\s/@<>]+\.[^\s/@<>]+(\/\S*)?$/i.test(url) && url.length <= MAX_ADDRESS_LENGTH;
  return isAddress ? { url, title: title.slice(0, 200) } : undefined;
}

/** Puts figures at a position, or else after the selection, so that a selected figure is not replaced. */
export function insertFigures(editor: Editor, ids: string[], at = editor.state.selection.to): void {
  const content = ids.map((id) => ({ type: "figure", attrs: { id } }));
  editor.chain().focus().insertContentAt(at, content).run();
  leaveFigure(editor);
}

export function bringFiles(editor: Editor, store: FigureStore, files: File[], at?: number): void {
  const pieces = files.map((file): PastedPiece => {
    const blank = { alt: "", caption: "", isSideBySide: false };
    return { ...blank, id: newFigureId(), kind: "file", name: file.name, load: async () => file };
  });
  bringPieces(store, pieces);
  insertFigures(
    editor,
    pieces.map(({ id }) => id),
    at,
  );
}

/** Takes a paste or a drop. Returns false for one that the editor's own handling suits. */
export function bringTransfer(editor: Editor, store: FigureStore, data: DataTransfer, at?: number): boolean {
  const [text, html, files] = [data.getData("text/plain"), data.getData("text/html"), [...data.files]];
  if (editor.isActive("codeBlock")) return false;

  if (at === undefined) leaveFigure(editor);
  const { empty, $from } = editor.state.selection;
  const isOnItsOwn = text.trimStart().startsWith("<") || (empty && $from.parent.content.size === 0);
  const link = files.length === 0 && isOnItsOwn && !html.includes("<img") && linkIn(text);
  if (link) {
    const id = newFigureId();
    store.edit(id, link);
    insertFigures(editor, [id], at);
  } else if (html) {
    const pasted = readPaste({ html, rtf: data.getData("text/rtf"), files }, newFigureId);
    bringPieces(store, pasted.pieces);
    if (at !== undefined) editor.chain().focus().setTextSelection(at).run();
    editor.view.pasteHTML(pasted.html);
  } else if (files.length > 0) bringFiles(editor, store, files, at);
  else return false;
  return true;
}

function bringPieces(store: FigureStore, pieces: PastedPiece[]): void {
  const outside = store.saved.filter(({ id, inText }) => !inText && !store.placed.has(id));
  let room = MAX_ARTEFACTS - outside.length - [...store.placed.keys()].filter(store.find).length;
  for (const piece of pieces) {
    const link = piece.kind === "frame" && linkIn(piece.url);
    const gap =
      piece.kind === "gap" ? piece.description : piece.kind === "file" ? piece.alt || piece.name : piece.title;
    const caption = piece.kind === "gap" ? "" : piece.caption.slice(0, 1000);
    store.edit(piece.id, { gap: gap || "A video or other piece", caption });
    if (piece.kind === "gap" || (piece.kind === "frame" && !link)) continue;
    if (room-- <= 0) store.edit(piece.id, { gap: `${gap} (a project holds ${MAX_ARTEFACTS} artefacts)` });
    else if (piece.kind === "frame") store.edit(piece.id, { ...link, title: piece.title.slice(0, 200) });
    else {
      store.edit(piece.id, { alt: piece.alt.slice(0, 500), layout: piece.isSideBySide ? "side" : "text" });
      store.upload(piece.id, piece);
    }
  }
}
