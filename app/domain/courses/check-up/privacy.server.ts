import { KB } from "~/platform/format";
import { descendantsOf, parseMarkup } from "~/platform/markup.server";
import { nameOf } from "../paths";
import type { Finding } from "./finding";
import type { Subject } from "./references.server";

const SOURCE =
  /\.(story|storytemplate|cptx?|tscproj|camproj|cmproj|trec|awt|elp|fla|psd|ai|indd|prproj|aep|sketch|fig)$|(^|\/)\.env$/i;
const READ_FOR_SECRETS = { files: 200, bytes: 200 * KB };
/** These libraries carry sample credentials in their own comments and defaults. */
const LIBRARY = /^(tincan|xapiwrapper|cmi5|scormdriver|base64)([.-]min)?\.js$|\.(sample|template|example)/i;
const ENDPOINT = /(endpoint|lrs_?(url)?)["']?\s*[:=]\s*["']?https?:\\?\/\\?\/(?!localhost|(\w+\.)?example\.)/i;
const SECRET =
  /(password|secret)["']?\s*[:=]\s*["'](?!<|your|password|secret)[^"'\s]{4,}["']|Basic(\s|%20)[\w+/]{12,}|(btoa|toBase64)\(\s*["'][^"':]+(["']\s*\+\s*["'])?:(["']\s*\+\s*["'])?[^"'+]+["']/i;

export async function authorEmail({ files, folder }: Subject): Promise<Finding[]> {
  const authors = descendantsOf(parseMarkup(await files.text(`${folder}meta.xml`), "xml"), "author");
  return [
    {
      kind: "email",
      level: "privacy",
      title: "meta.xml holds the author's email address",
      advice:
        "Anyone who plays the course can read that file. To keep the address private, clear it from meta.xml and upload the zip again.",
      items: authors.flatMap(({ attributes: { email = "" } }) => (email.includes("@") ? [email.trim()] : [])),
    },
  ];
}

/** Names the files, and never the secret. */
export async function lrsCredentials({ files }: Subject): Promise<Finding[]> {
  const depth = (path: string): number => path.split("/").length;
  const candidates = files.all
    .filter(
      ({ path, size }) =>
        /\.(js|json|html?|xml)$/i.test(path) && size <= READ_FOR_SECRETS.bytes && !LIBRARY.test(nameOf(path)),
    )
    .sort((a, b) => depth(a.path) - depth(b.path));
  const items: string[] = [];
  for (const { path } of candidates.slice(0, READ_FOR_SECRETS.files)) {
    const text = await files.text(path);
    if (ENDPOINT.test(text) && SECRET.test(text)) items.push(path);
  }
  return [
    {
      kind: "credentials",
      level: "privacy",
      title: "It seems to hold LRS credentials",
      advice:
        "Anyone who plays the course can read them, and it may report to that LRS and not to the panel here. Revoke that key at the LRS, remove it from these files, and upload the zip again.",
      items,
    },
  ];
}

export function sourceFiles({ files }: Subject): Finding[] {
  return [
    {
      kind: "sources",
      level: "privacy",
      title: "Source files came with it",
      advice:
        "Anyone who plays the course can download them. Unless you mean to share them, take them out of the zip and upload it again.",
      items: files.all.map(({ path }) => path).filter((path) => SOURCE.test(path)),
    },
  ];
}
