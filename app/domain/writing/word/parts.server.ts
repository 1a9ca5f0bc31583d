import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { detectFileType } from "~/platform/file-types.server";
import { formatBytes, MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";

export interface WordParts {
  /** The XML that makes up the text, by path. */
  texts: Map<string, string>;
  /** The other files that may be pictures, by path in lower case. */
  media: Map<string, Key>;
}

const LIMITS = { entries: 5000, unpackedBytes: 300 * MB, pathLength: 300, folderDepth: 10 };
/** Mammoth needs many times this in memory, and a worker's is limited. */
const MAX_TEXT_BYTES = 4 * MB;
const MAIN_PART = /^word\/document\d*\.xml$/;
const TEXT_PART =
  /^(\[Content_Types\]\.xml|_rels\/\.rels|word\/(_rels\/)?(document\d*|footnotes|endnotes|styles\d*|numbering\d*)\.xml(\.rels)?)$/;
const MEDIA = /(^|\/)media\/|\.(png|jpe?g|gif)$/i;
const SAVE_AS_DOCX = "Open it in Word, save it as a Word Document (.docx), and choose that.";

export async function unpack(key: Key, folder: Key): Promise<WordParts> {
  await refuseUnlessZip(key);
  const paths = await extract(key, folder);
  const parts: WordParts = { texts: new Map(), media: new Map() };
  for (const path of paths) {
    if (TEXT_PART.test(path)) parts.texts.set(path, decodeText(await store.read(`${folder}/${path}`)));
    else parts.media.set(path.toLowerCase(), `${folder}/${path}`);
  }
  return parts;
}

export function repack(texts: Map<string, string>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, xml] of texts) zip.addBuffer(Buffer.from(xml), path, { compress: false });
  zip.end();
  return buffer(zip.outputStream);
}

export function damaged(): Refusal {
  return new Refusal("The Word file is damaged or incomplete. Open it in Word, save a new copy, and choose that.");
}

async function refuseUnlessZip(key: Key): Promise<void> {
  if ((await store.size(key)) === 0) throw new Refusal("The file is empty. Save it again in Word, and choose that.");
  const type = await detectFileType(key);
  if (type === "zip") return;
  // A .docx with a password is kept in the same container as an old .doc.
  const container = type === "cfb" ? await store.read(key) : Buffer.alloc(0);
  if (container.includes("EncryptedPackage", 0, "utf16le")) throw locked();
  if (container.includes("WordDocument", 0, "utf16le")) {
    throw new Refusal(`That is an old Word file (.doc), which cannot be read. ${SAVE_AS_DOCX}`);
  }
  throw notWord();
}

async function extract(key: Key, folder: Key): Promise<string[]> {
  const isUnwanted = (path: string): boolean => !TEXT_PART.test(path) && !MEDIA.test(path);
  let ownRefusal: Refusal | undefined;
  try {
    return await store.withZip(key, { limits: LIMITS, isUnwanted }, async ({ entries, extract }) => {
      const textBytes = entries.reduce((sum, { path, size }) => sum + (TEXT_PART.test(path) ? size : 0), 0);
      if (!entries.some(({ path }) => MAIN_PART.test(path))) ownRefusal = notWord();
      else if (textBytes > MAX_TEXT_BYTES)
        ownRefusal = tooLarge(`${formatBytes(MAX_TEXT_BYTES)} of text and formatting`);
      if (ownRefusal) throw ownRefusal;
      await extract(entries, folder);
      return entries.map(({ path }) => path);
    });
  } catch (error) {
    if (!(error instanceof Refusal) || error === ownRefusal) throw error;
    // The zip reader's refusals speak of courses.
    if (error.status === 413) throw tooLarge(`${formatBytes(LIMITS.unpackedBytes)} or ${LIMITS.entries} parts`);
    throw error.message.includes("locked with a password") ? locked() : damaged();
  }
}

function notWord(): Refusal {
  return new Refusal("That is not a Word file. Choose a Word Document (.docx).");
}

function locked(): Refusal {
  return new Refusal("The file is protected with a password. Save a copy without one in Word, and choose that.");
}

function tooLarge(limit: string): Refusal {
  return new Refusal(
    `The Word file is too large: it unpacks to more than ${limit}. Save a part of it, and choose that.`,
    {
      status: 413,
    },
  );
}
