import { newId } from "../ids.server";

/** Each is named for the table whose rows own its folders. */
export const AREAS = ["packages", "files"] as const;

export type Area = (typeof AREAS)[number];

/**
 * The address of a file or folder in the store. `incoming` holds what has no row yet, and `samples` the built-in
 * courses and media, which are read-only.
 */
export type Key = `${Area | "incoming" | "samples"}/${string}`;

export interface PackageKeys {
  /** The upload, byte for byte. */
  original: Key;
  /** The folder that it is unpacked in. */
  files: Key;
  /** The list of those files, as JSON. */
  index: Key;
  /** A folder of images. */
  cover: Key;
  /** A folder of compressed and adapted copies, which are made on demand and safe to delete. */
  compressed: Key;
}

export function tempKey(): Key {
  return `incoming/${newId()}`;
}

export function folderKey(area: Area | "samples", id: string): Key {
  return `${area}/${id}`;
}

export function sampleMediaKey(name: string): Key {
  return `samples/media/${name}`;
}

export function packageKeys(folder: Key): PackageKeys {
  return {
    original: `${folder}/original`,
    files: `${folder}/files`,
    index: `${folder}/index.json`,
    cover: `${folder}/cover`,
    compressed: `${folder}/compressed`,
  };
}

export function imageKey(folder: Key, width: number): Key {
  return `${folder}/${width}.webp`;
}

/** The first frame of an animated image. */
export function stillKey(folder: Key): Key {
  return `${folder}/still.webp`;
}

export function documentKey(folder: Key): Key {
  return `${folder}/document`;
}

/** A stored file's bytes. For an image, that is the given width, or else the largest. */
export function fileKey(
  file: { id: string; image: { widths: number[] } | null },
  width = file.image?.widths.at(-1),
): Key {
  const folder = folderKey("files", file.id);
  return width ? imageKey(folder, width) : documentKey(folder);
}
