import { detectFileType } from "~/platform/file-types.server";
import { formatBytes, formatBytesOver, formatCount, MB, quoted, truncate } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { normalise } from "~/platform/unicode";
import type { OpenArchive } from "~/platform/zip/extraction.server";
import type { ZipEntry } from "~/platform/zip/listing.server";
import { commonWrapper, isSystemFile, nameOf } from "../courses/paths";
import { normaliseLine } from "../fields";
import type { Upload } from "../files/upload";
import type { ProfileChanges } from "../portfolios/forms";
import { INDEX_FILE } from "./format";
import { readIndex } from "./index-reader.server";
import type { Locate, ProjectSummary } from "./planning.server";
import { planKey, planProfile, planProject } from "./planning.server";
import { inPart } from "./refusals";

export interface ArchiveRequest {
  key: Key;
  /** An empty temporary folder, which the caller removes. */
  folder: Key;
  /** Whether to unpack its files and write each project's plan into the folder, or only to check it. */
  unpacks: boolean;
  limits: { quotaBytes: number; textBytes: number; projects: number };
}

/** All but the projects' text and files, which are read one project at a time from `planKey`. */
export interface ArchiveContents {
  profile: ProfileChanges;
  avatar: Upload | undefined;
  resume: Upload | undefined;
  logo: Upload | undefined;
  banner: Upload | undefined;
  projects: ProjectSummary[];
  /** Of its files. */
  bytes: number;
}

const NOT_AN_ARCHIVE = `That is not a Coursefolio data archive: it has no ${INDEX_FILE}. Use the zip that “Download my data” gave you.`;
/** A project has up to 183 files. */
const ZIP_LIMITS = { entries: 200_000, pathLength: 400, folderDepth: 32, unpackedBytes: Number.POSITIVE_INFINITY };
/** For the index's messages and counts, and for its own punctuation. */
const INDEX_ALLOWANCE = 100 * MB;

/** Checks an archive's text by the forms' own rules, and that its files are there. */
export async function readArchive(request: ArchiveRequest): Promise<ArchiveContents> {
  if ((await detectFileType(request.key)) !== "zip") throw new Refusal(NOT_AN_ARCHIVE);
  return store.withZip(request.key, { limits: ZIP_LIMITS, isUnwanted: isSystemFile }, (zip) =>
    readEntries(zip, request),
  );
}

async function readEntries(
  { entries, extract }: OpenArchive<Key>,
  { folder, unpacks, limits }: ArchiveRequest,
): Promise<ArchiveContents> {
  // People unzip an archive to look inside, and zip its folder again.
  const wrapper = commonWrapper(entries.map((entry) => entry.path));
  const named = new Map(entries.map((entry) => [normalise(entry.path.slice(wrapper.length)), entry]));
  const index = named.get(INDEX_FILE);
  if (!index) throw new Refusal(NOT_AN_ARCHIVE);
  refuseOverQuota(sizeOf(entries) - index.size, limits.quotaBytes);
  // In JSON, a quotation mark takes two bytes.
  const maxIndexBytes = 2 * limits.textBytes + INDEX_ALLOWANCE;
  if (index.size > maxIndexBytes)
    throw new Refusal(`The archive's ${INDEX_FILE} is over ${formatBytes(maxIndexBytes)}, which is the limit.`, {
      status: 413,
    });

  const unpack = (entry: ZipEntry): Promise<void> =>
    extract([entry], folder).catch((error) => {
      throw error instanceof Refusal
        ? new Refusal(`${quoted(entry.path)} is damaged inside the archive. Download your data again.`)
        : error;
    });
  const wanted: ZipEntry[] = [];
  const locate: Locate = (file) => {
    if (!file) return undefined;
    const entry = named.get(normalise(file.path));
    if (!entry)
      throw new Refusal(`The archive is incomplete: it lacks ${quoted(file.path)}. Download your data again.`);
    const target = `file-${wanted.length}`;
    wanted.push({ ...entry, target });
    const name = truncate(normaliseLine(nameOf(file.name || file.path)), 200);
    return { key: `${folder}/${target}`, name, bytes: entry.size, isImported: true };
  };

  await unpack({ ...index, target: "index" });
  const projects: ProjectSummary[] = [];
  const profile = await readIndex(`${folder}/index`, async (source) => {
    if (projects.length === limits.projects)
      throw new Refusal(
        `The archive has more than ${formatCount(limits.projects)} projects, which is as many as a member can have. Ask the site's administrator for a higher limit.`,
      );
    const { summary, plan } = await planProject(source, locate);
    if (unpacks) await store.write(planKey(folder, projects.length), JSON.stringify(plan));
    projects.push(summary);
  });
  const contents = await inPart("the profile", () => ({
    profile: planProfile(profile.fields),
    avatar: locate(profile.avatar),
    resume: locate(profile.resume),
    logo: locate(profile.logo),
    banner: locate(profile.banner),
  }));

  // An index can name one file many times.
  refuseOverQuota(sizeOf(wanted), limits.quotaBytes);
  if (unpacks) for (const entry of wanted) await unpack(entry);
  return { ...contents, projects, bytes: sizeOf(wanted) };
}

function sizeOf(entries: ZipEntry[]): number {
  return entries.reduce((sum, { size }) => sum + size, 0);
}

function refuseOverQuota(bytes: number, quota: number): void {
  if (bytes <= quota) return;
  throw new Refusal(
    `The archive unpacks to ${formatBytesOver(bytes, quota)}, and your quota is ${formatBytes(quota)}. Ask the site's administrator for more room.`,
    { status: 413 },
  );
}
