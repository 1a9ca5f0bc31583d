import { detectFileType } from "~/platform/file-types.server";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import type { WordParts } from "./parts.server";

export type WordPiece = { id: string } & (
  | { kind: "file"; key: Key; name: string; bytes: number; alt: string; caption: string; isSideBySide: boolean }
  | { kind: "frame"; url: string; title: string; caption: string }
  | { kind: "gap"; description: string }
);

export type Drawing =
  | { kind: "picture"; path: string; alt: string }
  | { kind: "frame"; url: string; title: string }
  | { kind: "gap"; description: string };

/** A drawing in its place in the text. */
export interface Figure {
  id: string;
  drawing: Drawing;
  caption: string;
  isSideBySide: boolean;
}

const MAX_PICTURES = 60;
export const ADD_AS_PICTURE = "Save it as a PNG or JPG picture, and add it here.";

export async function toPieces(figures: Figure[], { media }: WordParts, folder: Key): Promise<WordPiece[]> {
  const pieces: WordPiece[] = [];
  let written = 0;
  for (const { id, drawing, caption, isSideBySide } of figures) {
    if (drawing.kind !== "picture") {
      pieces.push(drawing.kind === "frame" ? { id, ...drawing, caption } : { id, ...drawing });
      continue;
    }
    const { path, alt } = drawing;
    const source = media.get(path.toLowerCase());
    if (!source || written === MAX_PICTURES) {
      const problem = source
        ? `was left out, since a Word file brings at most ${MAX_PICTURES}`
        : "is missing from the Word file";
      pieces.push({ id, ...gap("A picture", caption || alt, `${problem}. Add it here.`) });
      continue;
    }
    // The same picture may be shown twice, and an upload moves its file.
    const key: Key = `${folder}/${id}`;
    await store.copy(source, key);
    const name = `Picture ${++written}.${(await detectFileType(key)) ?? "png"}`;
    pieces.push({ id, kind: "file", key, name, bytes: await store.size(key), alt, caption, isSideBySide });
  }
  return pieces;
}

/** `label` helps the designer to tell which one it was. */
export function gap(what: string, label: string, problem: string): Drawing & { kind: "gap" } {
  return { kind: "gap", description: `${what}${label ? ` (“${label.slice(0, 200)}”)` : ""} ${problem}` };
}
