import { normalise } from "~/platform/unicode";

/** Under a grant, this name is the stage's and never a course's. */
export const STAGE = "__stage__";

const SYSTEM_FILE = /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.git|\.svn)$/i;

export function isSystemFile(path: string): boolean {
  const segments = path.split("/");
  return segments.some((segment) => SYSTEM_FILE.test(segment) || segment === STAGE);
}

export function isPage(path: string): boolean {
  return /\.x?html?$/i.test(path);
}

/** The same for any letter case and either Unicode form of a name. */
export function foldPath(path: string): string {
  return normalise(normalise(path, "NFD").toUpperCase().toLowerCase());
}

export function encodePath(path: string): string {
  return path.toWellFormed().split("/").map(encodeURIComponent).join("/");
}

/** Decodes each escape that is valid, and leaves a stray `%` as the character that it is. */
export function decodePath(path: string): string {
  if (!path.includes("%")) return path;
  return path.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.slice(1).split("%"), (hex) => Number.parseInt(hex, 16));
    try {
      return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    } catch {
      return String.fromCharCode(...bytes);
    }
  });
}

/** With its closing slash, or empty at the root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A backslash, or a segment that is empty, "." or "..". */
const NEEDS_NORMALISING = /\\|(?:^|\/)\.{0,2}(?:\/|$)/;

/** Resolves `.` and `..` as a browser does: never above the root. */
export function joinPath(folder: string, relative: string): string {
  if (folder === "" && !NEEDS_NORMALISING.test(relative)) return relative;
  const whole = relative.replaceAll("\\", "/");
  const segments: string[] = [];
  for (const segment of (whole.startsWith("/") ? whole : folder + whole).split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/");
}

export function isOutside(reference: string): boolean {
  return /^([a-z][a-z0-9+.-]*:|\/\/)/i.test(reference.trim());
}

/** The folders that hold every path and nothing else, as a prefix to cut. */
export function commonWrapper(paths: string[]): string {
  let wrapper = folderOf(paths[0] ?? "");
  for (const path of paths) {
    while (!path.startsWith(wrapper)) wrapper = folderOf(wrapper.slice(0, -1));
  }
  return wrapper;
}
