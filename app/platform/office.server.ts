import { KB, MB } from "./format";
import { type Key, tempKey } from "./store/keys.server";
import { store } from "./store/store.server";
import { decodeText } from "./text.server";
import type { ArchiveOptions, OpenArchive } from "./zip/extraction.server";

export type OfficeApp = "word" | "powerpoint" | "excel" | "opendocument";

/** `entry` is the main part of the zipped format, and `stream` that of the compound file used before 2007. */
const APPS: { app: OfficeApp; entry: RegExp; stream?: string }[] = [
  { app: "word", entry: /^word\/document\d*\.xml$/i, stream: "WordDocument" },
  { app: "powerpoint", entry: /^ppt\/presentation\.xml$/i, stream: "PowerPoint Document" },
  { app: "excel", entry: /^xl\/workbook\.(xml|bin)$/i, stream: "Workbook" },
  { app: "opendocument", entry: /^META-INF\/manifest\.xml$/ },
];

/** Office will not open a file under another variant's extension. The first that matches a content type applies. */
const VARIANTS: Record<OfficeApp, { zipped: string; compound?: string; others: Record<string, RegExp> }> = {
  word: { zipped: "docx", compound: "doc", others: { docm: /macroEnabled\w*\.main/i, dotx: /template\.main/ } },
  powerpoint: {
    zipped: "pptx",
    compound: "ppt",
    others: { pptm: /macroEnabled\.main/i, potx: /template\.main/, ppsx: /slideshow\.main/ },
  },
  excel: { zipped: "xlsx", compound: "xls", others: {} },
  opendocument: { zipped: "odf", others: {} },
};

/** Only the list of content types is ever unpacked, so the size of the rest does not matter. */
const LISTING: ArchiveOptions = {
  limits: { entries: 20_000, pathLength: 400, folderDepth: 32, unpackedBytes: Number.POSITIVE_INFINITY },
  isUnwanted: () => false,
};
const MAX_CONTENT_TYPES_BYTES = 4 * MB;
const STREAM_LIST_BYTES = 256 * KB;

/** The usual extension of a zip that is an Office file. It refuses a zip that cannot be listed. */
export function zippedOfficeFormat(key: Key): Promise<string | undefined> {
  return store.withZip(key, LISTING, async (zip) => {
    const app = zippedOfficeApp(zip.entries);
    if (!app) return undefined;
    const { zipped, others } = VARIANTS[app];
    const contentTypes = await readContentTypes(zip);
    return Object.entries(others).find(([, pattern]) => pattern.test(contentTypes))?.[0] ?? zipped;
  });
}

/** A course that was zipped along with the parts of an Office file has a page outside them. */
export function zippedOfficeApp(entries: { path: string }[]): OfficeApp | undefined {
  if (entries.some(({ path }) => /\.x?html?$/i.test(path) && !/^(word|ppt|xl)\//i.test(path))) return undefined;
  return APPS.find(({ entry }) => entries.some(({ path }) => entry.test(path)))?.app;
}

/** The usual extension of a compound file that is Office's. A password puts the zipped formats in one too. */
export async function compoundOfficeFormat(key: Key): Promise<string | undefined> {
  const app = await compoundOfficeApp(key);
  if (app) return VARIANTS[app].compound;
  return (await firstStream(key, ["EncryptedPackage"])) && "locked-office";
}

export async function compoundOfficeApp(key: Key): Promise<OfficeApp | undefined> {
  const found = await firstStream(
    key,
    APPS.flatMap(({ stream }) => stream ?? []),
  );
  return found ? APPS.find(({ stream }) => stream === found)?.app : undefined;
}

async function readContentTypes({ entries, extract }: OpenArchive<Key>): Promise<string> {
  const entry = entries.find(({ path }) => path.toLowerCase() === "[content_types].xml");
  if (!entry || entry.size > MAX_CONTENT_TYPES_BYTES) return "";
  const folder = tempKey();
  try {
    await extract([{ ...entry, target: "types" }], folder);
    return decodeText(await store.read(`${folder}/types`));
  } finally {
    await store.remove(folder);
  }
}

/**
 * The header says where the list of streams starts, and a long list may go on at either end of the file.
 * An embedded document's streams come after the file's own.
 */
async function firstStream(key: Key, names: string[]): Promise<string | undefined> {
  const header = await store.readHead(key, 512);
  const listStart = header.length < 52 ? 0 : (header.readUInt32LE(48) + 1) * (header[30] === 12 ? 4096 : 512);
  const file = await store.open(key);
  try {
    for (const position of [listStart, 0, Math.max(0, (await file.stat()).size - STREAM_LIST_BYTES)]) {
      const { buffer } = await file.read(Buffer.alloc(STREAM_LIST_BYTES), 0, STREAM_LIST_BYTES, position);
      const placeOf = (name: string): number => buffer.indexOf(Buffer.from(name, "utf16le"));
      const [first] = names.filter((name) => placeOf(name) !== -1).sort((a, b) => placeOf(a) - placeOf(b));
      if (first) return first;
    }
    return undefined;
  } finally {
    await file.close();
  }
}
