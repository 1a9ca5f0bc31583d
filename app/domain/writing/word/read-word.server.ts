import mammoth from "mammoth";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { parseOrRefuse } from "../../fields";
import { richText } from "../field.server";
import { arrange } from "./arranging.server";
import { replaceDrawings } from "./drawings.server";
import { damaged, repack, unpack, type WordParts } from "./parts.server";
import { type Drawing, toPieces, type WordPiece } from "./pieces.server";

export type { WordPiece };

const DEEP_LISTS = [6, 7, 8, 9].flatMap((level) => {
  const outer = "ul|ol > li > ".repeat(level - 1);
  return [`p:unordered-list(${level}) => ${outer}ul > li:fresh`, `p:ordered-list(${level}) => ${outer}ol > li:fresh`];
});

const STYLE_MAP = [
  ...paragraphStyles(["Title"], "p.title:fresh"),
  ...paragraphStyles(["Caption", "Image Caption"], "p.caption:fresh"),
  ...paragraphStyles(["Quote", "Intense Quote", "Block Text", "Quotations"], "blockquote > p:fresh"),
  "r[style-name='Emphasis'] => em",
  "r[style-name='Intense Emphasis'] => em",
  "u => u",
  ...DEEP_LISTS,
];

/** Each picture, video or gap becomes an empty `<figure data-artefact>`. The HTML is sanitised, and fits a field. */
export async function readWord({
  key,
  folder,
}: {
  key: Key;
  folder: Key;
}): Promise<{ title: string; html: string; pieces: WordPiece[] }> {
  const unpacked: Key = `${folder}/unpacked`;
  try {
    const parts = await unpack(key, unpacked);
    const drawings = new Map<string, Drawing>();
    const converted = await convert(parts, (drawing) => {
      const id = newId();
      drawings.set(id, drawing);
      return id;
    });
    const { title, html, figures } = arrange(converted, drawings);
    if (!title && !html) throw new Refusal("The Word file has nothing in it. Choose another.");
    return {
      title,
      html: parseOrRefuse(richText("The Word file's text"), html),
      pieces: await toPieces(figures, parts, folder),
    };
  } finally {
    await store.remove(unpacked);
  }
}

/** Mammoth gets a new zip of the text alone, so it unpacks nothing that has not been measured. */
async function convert(parts: WordParts, register: (drawing: Drawing) => string): Promise<string> {
  const texts = new Map(parts.texts);
  for (const [path, xml] of texts) {
    if (/^word\/(document\d*|footnotes|endnotes)\.xml$/.test(path)) {
      texts.set(path, replaceDrawings(xml, texts.get(path.replace(/[^/]+$/, "_rels/$&.rels")) ?? "", register));
    }
  }
  const buffer = await repack(texts);
  try {
    const options = { styleMap: STYLE_MAP, includeEmbeddedStyleMap: false, externalFileAccess: false };
    return (await mammoth.convertToHtml({ buffer }, options)).value;
  } catch {
    throw damaged();
  }
}

function paragraphStyles(names: string[], html: string): string[] {
  return names.flatMap((name) => [`p[style-name='${name}'] => ${html}`, `p.${name.replaceAll(" ", "")} => ${html}`]);
}
