import { moveCaptions, placeSideBySide } from "./arranging";
import { rewriteAsBlocks } from "./blocks";
import { EMBEDS, markEmbeds } from "./embeds";
import { fitHeadings } from "./headings";
import { levelLists, nestLists } from "./lists";
import { asUploadable } from "./loading";
import { FIGURE, parseInertly, withoutStyleElements } from "./markup";
import { markPictures, resolveNoscripts } from "./pictures";
import { type PastedPiece, Pieces } from "./pieces";
import { markWordDrawings } from "./word-drawings";

export type { PastedPiece };

interface ClipboardContents {
  html: string;
  rtf: string;
  files: File[];
}

const NOT_CONTENT =
  "script, noframes, template, title, xml, textarea, select, [style*='mso-element:comment'], .msocomanchor, span.EOP";

/** Each picture, frame or gap becomes an empty `<figure data-artefact>`. Nothing is requested before a `load()`. */
export function readPaste(clipboard: ClipboardContents, newId: () => string): { html: string; pieces: PastedPiece[] } {
  const body = parseInertly(clipboard.html);
  if (isFromOurEditor(body)) return { html: withoutStyleElements(clipboard.html), pieces: [] };

  const pieces = new Pieces(body.ownerDocument, newId);
  for (const element of body.querySelectorAll(NOT_CONTENT)) element.remove();
  resolveNoscripts(body);
  if (clipboard.html.trim() === "") body.append(...clipboard.files.map((file) => markFile(file, pieces)));
  const copied = copiedPicture(body, clipboard.files);

  levelLists(body);
  if (!copied) markWordDrawings(body, clipboard.rtf, pieces);
  markEmbeds(body, pieces);
  markPictures(body, pieces, copied);
  moveCaptions(body, pieces);
  placeSideBySide(body, pieces);
  fitHeadings(body);

  const blocks = rewriteAsBlocks(body);
  nestLists(blocks);
  return { html: blocks.innerHTML, pieces: pieces.within(blocks) };
}

/** Other sites use ProseMirror too. What they copy is told apart by holding something that ours never writes. */
function isFromOurEditor(body: HTMLElement): boolean {
  if (!body.querySelector("[data-pm-slice]")) return false;
  return [...body.querySelectorAll(`img, h1, h4, h5, h6, ${EMBEDS}`)].every((element) => element.closest(FIGURE));
}

/** Office adds a snapshot of whatever was selected, so a file stands in only for a picture that was copied alone. */
function copiedPicture(body: HTMLElement, [file, ...others]: File[]): File | undefined {
  const isAlone = body.querySelectorAll("img").length === 1 && !body.textContent?.trim() && !body.querySelector(EMBEDS);
  return isAlone && others.length === 0 && file?.type.startsWith("image/") ? file : undefined;
}

function markFile(file: File, pieces: Pieces): HTMLElement {
  const load = async (): Promise<File> => (file.type.startsWith("image/") ? asUploadable(file, file.name) : file);
  return pieces.file({ name: file.name, alt: "", load });
}
