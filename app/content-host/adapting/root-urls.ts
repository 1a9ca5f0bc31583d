import { posix } from "node:path";
import type { PackageFiles } from "~/domain/courses/package-files.server";
import { encodePath } from "~/domain/courses/paths";
import { findRoot, type Root } from "~/domain/courses/roots.server";

const MAX_LOOK_UPS = 5000;
const MAX_PREFIXES = 20;
const MAX_PATH_LENGTH = 500;
const MAX_ADDED_LENGTH = 300;
const STYLE_URL = /(url\(\s{0,20}|@import\s{0,20})("\/[^"\n]{0,2000}|'\/[^'\n]{0,2000}|\/[^\s)]{0,2000})/gi;

/** Makes one file's root-relative URLs relative. The rest of each keeps its spelling, so a module has only one URL. */
export class RootUrls {
  /** The starts of the URLs that it has met, and the folders that they lead to. */
  readonly prefixes = new Map<string, string>();
  #lookUps = 0;

  /** `from` is the folder that relative URLs start in. Without one they lead to another site, and are left alone. */
  constructor(
    readonly files: PackageFiles,
    readonly home: string,
    public from: string | undefined,
  ) {}

  /** Any URL that is not root-relative, or that leads to no file, is returned as it is. */
  rewrite(url: string): string {
    const [, path] = /^\s*\/(?![/\\])([^?#]*)/.exec(url) ?? [];
    if (path === undefined || this.from === undefined || path.length > MAX_PATH_LENGTH) return url;
    if (/\\|\/\/|(^|\/)\.\.?(\/|$)/.test(path) || ++this.#lookUps > MAX_LOOK_UPS) return url;
    // The text was read as Latin-1, so each of these characters is one byte.
    const escaped = path.trimEnd().replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
    const root = path === "" ? { folder: this.home, cut: 0 } : findRoot(this.files, this.home, escaped);
    const start = root && this.relative(root.folder);
    if (!start || start.length > MAX_ADDED_LENGTH) return url;

    const segments = url.trimStart().slice(1).split("/");
    this.#learn(path.split("/"), root);
    return start + segments.slice(root.cut).join("/");
  }

  rewriteStyles(css: string): string {
    return css.replace(STYLE_URL, (_whole, opening: string, url: string) =>
      url.startsWith("/") ? opening + this.rewrite(url) : opening + url.charAt(0) + this.rewrite(url.slice(1)),
    );
  }

  /** A folder's relative URL, which is safe in any kind of quotes. */
  relative(folder: string, from = this.from ?? ""): string {
    const way = encodePath(posix.relative(`/${from}`, `/${folder}`));
    const safe = way.replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    return `${safe.startsWith("../") || safe === ".." ? "" : "./"}${safe}${safe && "/"}`;
  }

  #learn(segments: string[], { folder, cut }: Root): void {
    const start = `${segments.slice(0, cut || 1).join("/")}/`;
    if (segments.length > 1 && /^[\w./-]+$/.test(start) && this.prefixes.size < MAX_PREFIXES)
      this.prefixes.set(`/${start}`, cut ? folder : folder + start);
  }
}
