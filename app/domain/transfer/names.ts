import { isSystemFile } from "../courses/paths";

/** Gives each title a folder name that is safe on any file system and in any URL, and that no other has. */
export function folderNamer(): (title: string) => string {
  const taken = new Set<string>();
  const lastCount = new Map<string, number>();
  return (title) => {
    const words =
      title
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? [];
    const base = words
      .join("-")
      .slice(0, 48)
      .replace(/-$/, "")
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)?$/, "project");
    let name = base;
    for (let count = lastCount.get(base) ?? 2; taken.has(name); count++) {
      name = `${base}-${count}`;
      lastCount.set(base, count);
    }
    taken.add(name);
    return name;
  };
}

export function safeFileName(name: string): string {
  const safe =
    name
      .replace(/[^\p{L}\p{N}\p{M} ._()-]/gu, "_")
      .replace(/^[. ]+|[. ]+$/g, "")
      .replace(/^(.{50}).*?(\.\w{1,5})?$/u, "$1$2") || "file";
  // An import skips what an operating system leaves in a folder.
  return isSystemFile(safe) ? `file-${safe}` : safe;
}
