import { foldPath, STAGE } from "./paths";

/** What Windows refuses in a name, or reads as something else: a device, a stream, or a short name such as `A~1`. */
const UNPORTABLE = /[<>:"|?*\p{Cc}]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|\/|$)|~\d/iu;

/**
 * For each path, the one to store it under, if it cannot keep its own on Windows or macOS. That is so for a name that
 * they refuse, and for one that differs from an earlier file or folder only in case or Unicode form.
 */
export function storedNames(paths: string[]): (string | undefined)[] {
  // No package has a folder of this name, so the files that move go there.
  const spellings = new Map([[foldPath(STAGE), ""]]);
  return paths.map((path, index) => {
    const prefixes = [...path.matchAll(/\/|$/g)].map((match) => path.slice(0, match.index));
    const clashes = prefixes.some((prefix) => {
      const folded = foldPath(prefix);
      if (!spellings.has(folded)) spellings.set(folded, prefix);
      return spellings.get(folded) !== prefix;
    });
    return clashes || UNPORTABLE.test(path) ? `${STAGE}/${index}` : undefined;
  });
}
