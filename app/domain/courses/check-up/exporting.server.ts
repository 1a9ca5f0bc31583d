import { MB, quoted } from "~/platform/format";
import type { PackageFiles } from "../package-files.server";
import type { Package } from "../packages.server";
import { decodePath, folderOf, isOutside, isPage, joinPath } from "../paths";
import { filesOfPackage } from "../storage.server";

const READ = { files: 1500, bytes: 40 * MB };
const TEXT = /\.(x?html?|css|m?js|json|xml)$/i;
/** A name may hold any mark but the one around it, as in "Bob's photo (1).png". */
const ENCLOSED_FILES = ['""', "''", "``", "()"].map(([open, close]) => {
  const inside = `[^${open}${close}<>\\n]`;
  return new RegExp(`[${open}](${inside}{1,300}\\.[a-z][a-z0-9]{1,4})(?:[?#]${inside}{0,100})?[${close}]`, "gi");
});
const UNQUOTED_FILE = /\s(?:src|href|poster|data)=([^"'`<>\s?#]{1,300})/gi;
const SOURCE_SET = /\ssrcset=["']([^"'<>]{1,2000})/gi;
/** Markup that is commented out, and attributes that name a file without asking for it. */
const INERT_MARKUP = /<!--\s*<[\s\S]*?(?:-->|$)|\s(?:alt|title|download)=(?:"[^"<>]*"|'[^'<>]*')/gi;
const ROOT_RELATIVE =
  /(?:\b(?:src|href|poster|data)\s*=\s*["']?|url\(\s*["']?|(?:fetch|import)\(\s*["']|\bfrom\s*["'])(\/[^/"'()<>\s][^"'()<>\s?#]{0,300})/gi;

/** Empty when none is found. It reads what the files say, so it misses a name that a script puts together. */
export async function findExportProblem(course: Pick<Package, "id" | "outline">): Promise<string> {
  const files = await filesOfPackage(course.id);
  const home = folderOf(course.outline.parts[0].path);
  let budget = READ.bytes;
  for (const { path, size } of files.all
    .filter((file) => TEXT.test(file.path) && !/imsmanifest\.xml$/i.test(file.path))
    .slice(0, READ.files)) {
    if (size > budget) continue;
    budget -= size;
    const whole = await files.text(path);
    const text = isPage(path) ? whole.replace(INERT_MARKUP, "") : whole;
    const rooted = [...text.matchAll(ROOT_RELATIVE)]
      .map(([, url = ""]) => url)
      .find((url) => leadsToAFile(files, home, url));
    if (rooted) return `It asks for ${quoted(rooted)} from the root of the site, which only this site can redirect.`;
    for (const url of filesNamedIn(text)) {
      const real = findMisspeltFile(files, [folderOf(path), home], url);
      if (real)
        return `It asks for ${quoted(url)}, but the file is named ${quoted(real)}. Most hosts do not forgive that.`;
    }
  }
  return "";
}

function filesNamedIn(text: string): Set<string> {
  const matches = (pattern: RegExp): string[] => Array.from(text.matchAll(pattern), ([, found = ""]) => found);
  return new Set([
    ...[...ENCLOSED_FILES, UNQUOTED_FILE].flatMap(matches),
    ...matches(SOURCE_SET).flatMap((list) => list.split(/[\s,]+/)),
  ]);
}

function leadsToAFile(files: PackageFiles, home: string, url: string): boolean {
  const steps = decodePath(url).split("/");
  return [1, 2, 3].some((cut) => [home, ""].some((folder) => files.find(folder + steps.slice(cut).join("/"))));
}

/** The real name of a file that the URL reaches only by a forgiving look-up. */
function findMisspeltFile(files: PackageFiles, folders: string[], url: string): string | undefined {
  if (isOutside(url)) return undefined;
  const tries = folders
    .map((folder) => joinPath(folder, decodePath(url)))
    .map((asked) => ({ asked, real: files.find(asked)?.path }));
  return tries.some(({ asked, real }) => asked === real) ? undefined : tries.find(({ real }) => real)?.real;
}
