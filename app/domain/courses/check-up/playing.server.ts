import { MB, quoted } from "~/platform/format";
import { descendantsOf } from "~/platform/markup.server";
import { decodePath, foldPath, isOutside, isSystemFile, joinPath, nameOf } from "../paths";
import { readManifestFiles, readManifests } from "../reading/manifests/index.server";
import { redirectsOf } from "../reading/page.server";
import { lostHtml5Page, renamedHtml5Page } from "../reading/renamed-page.server";
import type { Finding } from "./finding";
import { expiryFinding } from "./finding";
import { type Subject, VIDEO } from "./references.server";
import { addressesInData } from "./settings.server";

/** Schemas and metadata are for validators, and no browser asks for them. */
const NEVER_LOADED = /\.(xsd|dtd|swf|map)$|(^|\/)(imsmanifest|metadata)\.xml$/i;
const HTML5_VERSION = /(^|\/)(html5\/|(CPM|data\/player|mobile\/player\w*)\.js$)|_html5\.html?$|_config\.xml$/i;
const ON_AUTHORS_DISK = /^(file:|[a-z]:[\\/])/i;

export async function missingFiles({ files, folder, references, links }: Subject): Promise<Finding[]> {
  const absent = (from: string, url: string): string[] =>
    isOutside(url) || files.follow(from, url) || (url.startsWith("/") && files.follow(from, url.slice(1)))
      ? []
      : [joinPath(from, decodePath(url.split(/[?#]/)[0] ?? ""))];
  const manifests = await readManifests(files, folder);
  // A script may put a folder before a video's name.
  const videos = new Set(files.all.filter(({ path }) => VIDEO.test(path)).map(({ path }) => foldPath(nameOf(path))));
  const inPages = [...references, ...links]
    .filter(({ isAtLaunch, isInCode, url }) => isAtLaunch && !(isInCode && videos.has(foldPath(nameOf(url)))))
    .flatMap(({ folder: from, url }) => (ON_AUTHORS_DISK.test(url) ? [url] : absent(from, url)));
  const inManifests = manifests.flatMap(({ parts, files: named }) => [...parts.map(({ url }) => url), ...named]);

  const standIns: string[] = [];
  for (const { path, size } of files.all) {
    if (VIDEO.test(path) && size < 200 && /^$|^version https:\/\/git-lfs/.test(await files.text(path)))
      standIns.push(path);
  }
  const paths = [...inPages, ...standIns, ...inManifests.flatMap((url) => absent(folder, url))];
  return [
    {
      kind: "missing",
      level: "problem",
      title: "Files that the course refers to are missing",
      advice:
        "Play the course to see what it lacks. If you have a fuller copy of the published folder, zip all of it and upload that.",
      items: paths.filter((path) => path && !isSystemFile(path) && !NEVER_LOADED.test(path)),
    },
  ];
}

export async function unreadManifests({ files, folder }: Subject): Promise<Finding[]> {
  return [
    {
      kind: "manifest",
      level: "problem",
      title: "A manifest could not be read in full",
      advice:
        "Parts or tracking may be missing. Export the course again, in smaller pieces if it is past a limit, and upload that.",
      items: (await readManifestFiles(files, folder)).flatMap(({ path, fault }) => (fault ? `${path} (${fault})` : [])),
    },
  ];
}

export function missingDriver({ files, folder, launchPages }: Subject): Finding[] {
  const needsLms = launchPages.filter(({ document }) =>
    descendantsOf(document, "script").some(({ text }) => /"loadOnlyInLms"\s*:\s*true/.test(text)),
  );
  return [
    {
      kind: "driver",
      level: "problem",
      title: "This is an LMS export without its driver",
      advice:
        "Rise will not start it. Upload the whole zip that Rise made, with its scormdriver folder and imsmanifest.xml, or an export for the web.",
      items: files.hasFolder(`${folder}scormdriver/`) ? [] : needsLms.map(({ path }) => path),
    },
  ];
}

/** Once its Project Expiry Date has come, a Captivate course draws only a message, which is often empty. */
export async function expiryDate({ files, folder }: Subject): Promise<Finding[]> {
  const path = `${folder}assets/js/CPM.js`;
  const [, year, month = "", day = ""] =
    /\bpeon:true,.{0,2000}?\bpey:(\d{4}),pem:(\d+),ped:(\d+)/.exec(await files.text(path, 16 * MB)) ?? [];
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return year ? [expiryFinding([`${path} (${date})`])] : [];
}

export async function flashOnly({ files, outline, launchPages }: Subject): Promise<Finding[]> {
  const sources = await Promise.all(launchPages.map(({ path }) => files.text(path)));
  // Neither a link nor a video's fallback for old browsers is opened.
  const opened = sources
    .filter((source) => /\.swf\b/i.test(source))
    .map((source) => source.replace(/<a\s[^<>]*>|<(video|audio)\b[\s\S]{0,4000}?<\/\1>/gi, ""));
  const opensFlash = /\.swf$/i.test(outline.parts[0].path) || opened.some((source) => /\.swf\b/i.test(source));
  const lost = launchPages.flatMap((page) => lostHtml5Page(files, page) ?? []);
  // The course was stored before intake looked for a renamed page, or its owner has chosen the old one.
  const renamed = lost.length > 0 ? await renamedHtml5Page(files, outline.parts[0].path) : undefined;
  const hasHtml5 = lost.length > 0 ? Boolean(renamed) : files.all.some(({ path }) => HTML5_VERSION.test(path));
  return [
    {
      kind: "missing",
      level: "problem",
      title: "The launch page forwards to a page that has been renamed",
      advice: `Edit the project, and choose ${quoted(renamed?.path ?? "")} as its launch page.`,
      items: renamed ? lost : [],
    },
    {
      kind: "flash",
      level: "problem",
      title: "It needs Flash, which browsers no longer run",
      advice:
        "Publish it as HTML5 if you still have the source. If not, a screen recording or screenshots in the case study will show the work.",
      items: opensFlash && !hasHtml5 ? files.all.map(({ path }) => path).filter((path) => /\.swf$/i.test(path)) : [],
    },
  ];
}

export async function outsideHosts({ files, references, launchPages }: Subject): Promise<Finding[]> {
  const addresses: { url: string; isScript?: boolean; isLoaded?: boolean }[] = [
    ...references,
    ...launchPages.flatMap(({ document }) => redirectsOf(document)).map((url) => ({ url })),
    ...(await addressesInData(files)),
  ];
  const outside = addresses.flatMap(({ url, isScript, isLoaded = true }) => {
    const parsed = isOutside(url) ? URL.parse(url, "https://here.invalid") : null;
    return parsed?.protocol.startsWith("http")
      ? [{ host: parsed.host, isScript, isPlain: isLoaded && parsed.protocol === "http:" }]
      : [];
  });
  return [
    {
      kind: "insecure",
      level: "problem",
      title: "It loads from http:// addresses, which browsers block on an https site",
      advice: "Change those addresses to https://, or put the files in the package, and upload it again.",
      items: outside.filter(({ isPlain }) => isPlain).map(({ host }) => `http://${host}`),
    },
    {
      kind: "outside",
      level: "advice",
      title: outside.some(({ isScript, isPlain }) => isScript && !isPlain)
        ? "It needs scripts from outside hosts"
        : "It loads from outside hosts",
      advice:
        "Those parts work only while the hosts do, and they see your visitors' addresses. To be safe, put the files in the package.",
      items: outside.filter(({ isPlain }) => !isPlain).map(({ host }) => host),
    },
  ];
}
