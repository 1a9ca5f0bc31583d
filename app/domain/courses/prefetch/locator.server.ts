import type { PackageFile, PackageFiles } from "../package-files.server";
import { decodePath, encodePath, joinPath, nameOf, STAGE } from "../paths";
import { findRoot } from "../roots.server";
import { withoutQuery } from "./wanted";

export interface Located {
  /** Under the grant. */
  url: string;
  file: PackageFile;
}

/** Stands for a grant's address, so that a URL that climbs out of the package can be told. */
const ROOT = "http://course.invalid/grant/";
const MAX_URL_LENGTH = 500;

/** Finds the URL that a browser will ask for. Only the package's own files are ever found. */
export class Locator {
  readonly #byName = new Map<string, PackageFile[]>();

  constructor(
    readonly files: PackageFiles,
    /** The launch page's folder. */
    readonly home: string,
  ) {
    for (const file of files.all) {
      const name = nameOf(file.path).toLowerCase();
      const namesakes = this.#byName.get(name);
      if (namesakes) namesakes.push(file);
      else this.#byName.set(name, [file]);
    }
  }

  /** `from` is the URL, under the grant, of the file that holds `written`. */
  find(written: string, from: string): Located | undefined {
    const url = written.length > MAX_URL_LENGTH ? undefined : this.resolve(written.trim(), from);
    const file = url && !url.includes(STAGE) && this.files.find(joinPath("", decodePath(withoutQuery(url))));
    return url && file ? { url, file } : undefined;
  }

  /** A script's string may be relative to its page or to itself, or follow a folder that is held in a variable. */
  guess(written: string, page: string, script: string): Located | undefined {
    if (/^([a-z]+:|\/\/)/i.test(written)) return undefined;
    // RequireJS names a module by its path, without the extension.
    const url = /\/[^?#]*$/.test(written) && this.#named(`${written}.js`).length > 0 ? `${written}.js` : written;
    const namesakes = this.#named(url);
    if (namesakes.length === 0) return undefined;
    const [first, second] = url.startsWith(".") ? [script, page] : [page, script];
    return this.find(url, first) ?? this.find(url, second) ?? this.#endingWith(url, namesakes);
  }

  /** Without its fragment. Nothing for a URL that leads out of the package. */
  resolve(written: string, from: string): string | undefined {
    const href = URL.parse(this.#fromRoot(written) ?? written, ROOT + from)?.href;
    return href?.startsWith(ROOT) ? href.slice(ROOT.length).replace(/#.*/s, "") : undefined;
  }

  /** As the content host adapts it. */
  #fromRoot(written: string): string | undefined {
    const root = /^\/(?!\/)/.test(written) && findRoot(this.files, this.home, withoutQuery(written).slice(1));
    return root ? ROOT + encodePath(root.folder) + written.slice(1).split("/").slice(root.cut).join("/") : undefined;
  }

  #named(url: string): PackageFile[] {
    return this.#byName.get(decodePath(nameOf(withoutQuery(url))).toLowerCase()) ?? [];
  }

  #endingWith(url: string, namesakes: PackageFile[]): Located | undefined {
    const written = url.replace(/^\.?\//, "");
    const end = decodePath(withoutQuery(written));
    const [only, another] = namesakes.length > 20 ? [] : namesakes.filter(({ path }) => path.endsWith(`/${end}`));
    return only && !another ? this.find(encodePath(only.path.slice(0, -end.length)) + written, "") : undefined;
  }
}
