import { MB } from "~/platform/format";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";
import { normalise } from "~/platform/unicode";
import { decodePath, foldPath, isOutside, joinPath } from "./paths";

export interface PackageFile {
  path: string;
  size: number;
  /** The path as other code pages read it. */
  aliases?: string[];
  /** Where it lies, if not at its own path. */
  stored?: string;
}

export interface Reference {
  path: string;
  suffix: string;
}

/** No path is as long as this, nor any working address. */
export const MAX_URL_LENGTH = 2000;

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** An unpacked package. Look-ups go through its list and never through the file system, so none can leave it. */
export class PackageFiles {
  readonly #exact: Map<string, PackageFile>;
  // These are built on first use. A course that names its files rightly needs none of them to play.
  #composed: Map<string, PackageFile> | undefined;
  #forgiving: Map<string, PackageFile> | undefined;
  #children: Map<string, Set<string>> | undefined;
  #foldedFolders: Set<string> | undefined;

  constructor(
    readonly folder: Key,
    readonly all: PackageFile[],
  ) {
    this.#exact = new Map(all.map((file) => [file.path, file]));
  }

  /** Forgives letter case and Unicode form, as the file systems that authors work on do. */
  find(path: string): PackageFile | undefined {
    const exact = this.#exact.get(path);
    if (exact || path.length > MAX_URL_LENGTH) return exact;
    this.#composed ??= new Map(this.all.map((file) => [normalise(file.path), file]));
    this.#forgiving ??= new Map([
      ...this.all.flatMap((file) => (file.aliases ?? []).map((alias) => [foldPath(alias), file] as const)),
      ...this.all.map((file) => [foldPath(file.path), file] as const),
    ]);
    return this.#composed.get(normalise(path)) ?? this.#forgiving.get(foldPath(path));
  }

  /** The folder is given with its closing slash. */
  hasFolder(folder: string): boolean {
    this.#foldedFolders ??= new Set([...this.#tree().keys()].map(foldPath));
    return this.#foldedFolders.has(foldPath(folder));
  }

  /** The names of what is directly in a folder. Folders keep their closing slash. */
  list(folder: string): { files: string[]; folders: string[] } {
    const sorted = [...(this.#tree().get(folder) ?? [])].sort(byName);
    return {
      files: sorted.filter((name) => !name.endsWith("/")),
      folders: sorted.filter((name) => name.endsWith("/")),
    };
  }

  #tree(): Map<string, Set<string>> {
    if (this.#children) return this.#children;
    this.#children = new Map();
    for (const { path } of this.all) {
      for (const { 0: name, index } of path.matchAll(/[^/]+\/?/g)) {
        const parent = path.slice(0, index);
        this.#children.set(parent, (this.#children.get(parent) ?? new Set<string>()).add(name));
      }
    }
    return this.#children;
  }

  /** Follows a URL found in a manifest or page, whether or not its author percent-encoded it. */
  follow(folder: string, url: string): Reference | undefined {
    if (url.length > MAX_URL_LENGTH || isOutside(url)) return undefined;
    const trimmed = url.trim();
    const cuts = [trimmed.search(/[?#]/), trimmed.indexOf("?"), trimmed.length].filter((cut) => cut !== -1);
    for (const cut of cuts) {
      const written = trimmed.slice(0, cut).replace(/\/$/, "/index.html");
      const file = this.find(joinPath(folder, decodePath(written))) ?? this.find(joinPath(folder, written));
      if (file) return { path: file.path, suffix: trimmed.slice(cut) };
    }
    return undefined;
  }

  keyOf(file: PackageFile): Key {
    return `${this.folder}/${file.stored ?? file.path}`;
  }

  /** Empty when there is no such file. */
  async text(path: string, maxBytes = 4 * MB): Promise<string> {
    const file = this.find(path);
    return file ? decodeText(await store.readHead(this.keyOf(file), maxBytes), file.size <= maxBytes) : "";
  }
}
