import { detectFileType } from "~/platform/file-types.server";
import { formatBytes, formatBytesOver, MB, quoted, truncate } from "~/platform/format";
import { asRefusal, Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";
import { commonWrapper, isSystemFile, nameOf } from "../courses/paths";
import { parseJson, valueAt } from "../courses/reading/tools/tool";
import { normaliseLine } from "../fields";
import { quotaBytes } from "../files/quota.server";
import type { Upload } from "../files/upload";
import { type ArchivedFile, type ArchiveIndex, archiveIndex, FORMAT, INDEX_FILE, VERSION } from "./format";

export interface DataArchive {
  index: ArchiveIndex;
  /** Refuses a file that the archive names but lacks. */
  sizeOf(file: ArchivedFile): number;
  /** Gives the file to `use` as an upload, and removes it afterwards. */
  withFile<Result>(file: ArchivedFile, use: (upload: Upload) => Promise<Result>): Promise<Result>;
}

const MAX_INDEX_BYTES = 24 * MB;
const NOT_AN_ARCHIVE = `That is not a Coursefolio data archive: it has no ${INDEX_FILE}. Use the zip that “Download my data” gave you.`;

export async function withDataArchive<Result>(
  key: Key,
  use: (archive: DataArchive) => Promise<Result>,
): Promise<Result> {
  if ((await detectFileType(key)) !== "zip") throw new Refusal(NOT_AN_ARCHIVE);
  const limits = { entries: 100_000, pathLength: 400, folderDepth: 32, unpackedBytes: Number.POSITIVE_INFINITY };
  return store.withZip(key, { limits, isUnwanted: isSystemFile }, async ({ entries, extract }) => {
    // People unzip an archive to look inside, and zip its folder again.
    const wrapper = commonWrapper(entries.map((entry) => entry.path));
    const named = new Map(entries.map((entry) => [entry.path.slice(wrapper.length).normalize("NFC"), entry]));
    if (!named.has(INDEX_FILE)) throw new Refusal(NOT_AN_ARCHIVE);
    const total = entries.reduce((sum, { size }) => sum + size, 0);
    if (total > quotaBytes())
      throw new Refusal(
        `The archive unpacks to ${formatBytesOver(total, quotaBytes())}, and your quota is ${formatBytes(quotaBytes())}. Ask the site's administrator for more room.`,
        { status: 413 },
      );

    const entryFor = (file: ArchivedFile) => {
      const entry = named.get(file.path.normalize("NFC"));
      if (!entry)
        throw new Refusal(`The archive is incomplete: it lacks ${quoted(file.path)}. Download your data again.`);
      return entry;
    };
    const withFile: DataArchive["withFile"] = async (file, take) => {
      const [entry, folder] = [entryFor(file), tempKey()];
      try {
        await extract([{ ...entry, path: "file" }], folder).catch((error) => {
          throw error instanceof Refusal
            ? new Refusal(`${quoted(file.path)} is damaged inside the archive. Download your data again.`)
            : error;
        });
        const name = truncate(normaliseLine(nameOf(file.name || file.path)), 200);
        return await take({ key: `${folder}/file`, name, bytes: entry.size, isImported: true });
      } finally {
        await store.remove(folder);
      }
    };

    const indexFile = { path: INDEX_FILE, name: "" };
    if (entryFor(indexFile).size > MAX_INDEX_BYTES)
      throw new Refusal(`The archive's ${INDEX_FILE} is over ${formatBytes(MAX_INDEX_BYTES)}, which is the limit.`, {
        status: 413,
      });
    const index = await withFile(indexFile, async (upload) => parseIndex(decodeText(await store.read(upload.key))));
    return use({ index, withFile, sizeOf: (file) => entryFor(file).size });
  });
}

/** Says which part of the archive a refusal is about. */
export async function inPart<Result>(part: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const refusal = asRefusal(error);
    throw refusal
      ? new Refusal(`Nothing was imported. In ${part}: ${refusal.message}`, { status: refusal.status })
      : error;
  }
}

function parseIndex(text: string): ArchiveIndex {
  const json = parseJson(text);
  if (valueAt(json, "format") !== FORMAT)
    throw new Refusal(`The archive's ${INDEX_FILE} is damaged, or is not Coursefolio's. Download your data again.`);
  const version = valueAt(json, "version");
  if (version !== VERSION) {
    throw new Refusal(
      `The archive is in format version ${Number(version)}, and this site reads version ${VERSION}. Ask its administrator to upgrade Coursefolio.`,
    );
  }
  const { data, error } = archiveIndex.safeParse(json);
  const [issue] = error?.issues ?? [];
  if (!data)
    throw new Refusal(`The archive's ${INDEX_FILE} is not valid at ${issue?.path.join(".")}. ${issue?.message}.`);
  return data;
}
