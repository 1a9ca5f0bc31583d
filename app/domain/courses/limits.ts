import { GB, KB, MB } from "~/platform/format";
import type { ZipLimits } from "~/platform/zip/listing.server";

/** A zip, inside a zip, inside the uploaded zip. */
export const MAX_ZIP_NESTING = 2;

/** Real exports have under 2,000 entries, and no file in them deflates beyond about 55 to 1. */
export function packageLimits(zipBytes: number): ZipLimits {
  const ceiling = Math.max(GB, 4 * zipBytes);
  return {
    entries: 20_000,
    pathLength: 400,
    folderDepth: 32,
    unpackedBytes: Math.min(ceiling, Math.max(256 * MB, 100 * zipBytes)),
  };
}

/** Of all a package's paths together. Its list of files is read on the main thread when it plays. */
export const MAX_NAMES_LENGTH = 2_000_000;

/** Of what is stored about a package's parts, as JSON. Each view of its project reads that. */
export const MAX_OUTLINE_BYTES = 256 * KB;
