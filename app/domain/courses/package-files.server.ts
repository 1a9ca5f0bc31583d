import { MB } from "~/platform/format";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";
import { decodePath, foldPath, isOutside, joinPath } from "./paths";

export interface PackageFile {
  path: string;
  size: number;
  aliases?: string[];
}

export interface Reference {
  path: string;
  suffix: string;
}

/** An unpacked package. Look-ups go through its list and never through the file system, so none can leave it. */
export class PackageFiles {
  readonly #exact = new Map<string, PackageFile>();
  readonly #forgiving = new Map<string, PackageFile>();

  constructor(
    readonly folder: Key,
    readonly all: PackageFile[],
  ) {
    for (const file of all) {
      for (const alias of file.aliases ?? []) this.#forgiving.set(foldPath(alias), file);
    }
    for (const file of all) {
      this.#exact.set(file.path.normalize("NFC"), file);
      this.#forgiving.set(foldPath(file.path), file);
    }
    for (const file of all) this.#exact.set(file.path, file);
  }

  /** Forgives letter case and Unicode form, as the file systems that authors work on do. */
  find(path: string): PackageFile | undefined {
    return this.#exact.get(path) ?? this.#exact.get(path.normalize("NFC")) ?? this.#forgiving.get(foldPath(path));
  }

  hasFolder(folder: string): boolean {
    const prefix = foldPath(folder);
    return this.all.some((file) => foldPath(file.path.slice(0, folder.length + 8)).startsWith(prefix));
  }

  /** The names of what is directly in a folder. Folders keep their closing slash. */
  list(folder: string): { files: string[]; folders: string[] } {
    const names = new Set<string>();
    for (const { path } of this.all) {
      if (path.startsWith(folder)) names.add(/^[^/]*\/?/.exec(path.slice(folder.length))?.[0] ?? "");
    }
    const sorted = [...names].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    return {
      files: sorted.filter((name) => !name.endsWith("/")),
      folders: sorted.filter((name) => name.endsWith("/")),
    };
  }

  /** Follows a URL found in a manifest or page, whether or not its author percent-encoded it. */
  follow(folder: string, url: string): Reference | undefined {
    if (isOutside(url)) return undefined;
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
    return `${this.folder}/${file.path}`;
  }

  /** Empty when there is no such file. */
  async text(path: string, maxBytes = 4 * MB): Promise<string> {
    const file = this.find(path);
    return file ? decodeText(await store.readHead(this.keyOf(file), maxBytes), file.size <= maxBytes) : "";
  }
}
