import type { CoursePart, Standard } from "../outline";
import type { PackageFiles } from "../package-files.server";
import { decodePath, folderOf, isPage, nameOf } from "../paths";
import { readH5p } from "./h5p.server";
import { locatePart, readManifests } from "./manifests/index.server";
import type { Manifest } from "./manifests/manifest";
import { landingPage, type Page } from "./page.server";
import { renamedHtml5Page } from "./renamed-page.server";
import { readRise, readStoryline } from "./tools/articulate.server";
import { readAdapt, readCamtasia, readCaptivate, readISpring, readLectora } from "./tools/others.server";
import type { ToolReading } from "./tools/tool";

/** How a launch page was found, surest first. */
const EVIDENCE = ["manifest", "signature", "index", "guess", "side page"] as const;

export interface Launch {
  evidence: (typeof EVIDENCE)[number];
  /** Where in the package the course lies. */
  folder: string;
  standard: Standard;
  parts: [CoursePart, ...CoursePart[]];
  landing: Page;
  manifest: Manifest | undefined;
  tool: ToolReading | undefined;
  /** The usual start page, if it was passed over because it forwards to a page that has been renamed. */
  passedOver?: string;
}

const TOOLS = [readStoryline, readRise, readCaptivate, readISpring, readCamtasia, readLectora, readAdapt];
const LIKELY_NAME = /^(index|default|start|launch|main|story|presentation|course|player|home)/i;
const SIDE_PAGE = /read.?me|licen[cs]e|instructions|goodbye|blank|unsupported|analytics|harness|error|^404|^log_/i;
const BUILD_FOLDER = /^(dist|build|out)\/$/i;
const MAX_SIBLINGS = 30;

/**
 * Looks at one level, then below it, but passes only two forks of several folders: an export's assets can hold
 * whole courses of their own, so the whole tree is never searched.
 */
export async function findLaunch(files: PackageFiles, folder = "", forksLeft = 2): Promise<Launch | undefined> {
  const here = await launchIn(files, folder);
  if (here && here.evidence !== "side page" && here.evidence !== "guess") return here;

  const { folders } = files.list(folder);
  const below = isSourceTree(files, folder) ? folders.filter((name) => BUILD_FOLDER.test(name)) : folders;
  const forks = below.length > 1 ? 1 : 0;
  if (forks > forksLeft) return here;

  const found = here ? [here] : [];
  for (const name of below.slice(0, MAX_SIBLINGS)) {
    // A page with no telling name, such as a transcript, gives way only to a sure export right beside it.
    const isGuess = here?.evidence === "guess";
    const launch = await (isGuess
      ? launchIn(files, folder + name)
      : findLaunch(files, folder + name, forksLeft - forks));
    if (launch && !(isGuess && launch.evidence === "index")) found.push(launch);
  }
  return found.sort((a, b) => EVIDENCE.indexOf(a.evidence) - EVIDENCE.indexOf(b.evidence))[0];
}

export function isSourceTree(files: PackageFiles, folder: string): boolean {
  return Boolean(files.find(`${folder}package.json`)) && files.hasFolder(`${folder}src/`);
}

async function launchIn(files: PackageFiles, folder: string): Promise<Launch | undefined> {
  const h5p = await readH5p(files, folder);
  if (h5p) return h5p;

  const launch = await pageLaunchIn(files, folder);
  const renamed = launch && (await renamedHtml5Page(files, launch.parts[0].path));
  if (!launch || !renamed) return launch;
  const [first, ...others] = launch.parts;
  const parts: Launch["parts"] = [{ ...first, path: renamed.path }, ...others];
  return { ...launch, parts, landing: renamed, passedOver: first.path };
}

async function pageLaunchIn(files: PackageFiles, folder: string): Promise<Launch | undefined> {
  const tool = await recogniseTool(files, folder);
  const manifests = (await readManifests(files, folder)).filter(
    ({ standard }) => !tool?.switchedOff?.includes(standard),
  );

  for (const manifest of manifests) {
    const all = manifest.parts.flatMap((listed) => locatePart(files, folder, listed) ?? []);
    const located = all.slice(
      Math.max(
        0,
        all.findIndex((part) => !(part.hidden && part.asset)),
      ),
    );
    for (const [index, first] of located.slice(0, 5).entries()) {
      const landing = await landingPage(files, first.path);
      if (!landing) continue;
      const parts: Launch["parts"] = [first, ...located.slice(index + 1)];
      return { evidence: "manifest", folder, standard: manifest.standard, parts, landing, manifest, tool };
    }
  }

  // A page that was renamed for a static host still reports as its manifest says.
  const [manifest] = manifests;
  for (const [evidence, name] of candidatePages(files, folder, tool, manifest)) {
    const page = files.find(folder + name);
    const landing = page && (await landingPage(files, page.path));
    if (!page || !landing) continue;
    const { url: _absent, parameters: _itsOwn, ...listed } = manifest?.parts[0] ?? { id: "", title: "" };
    const standard = manifest?.standard ?? tool?.standard ?? "web";
    return { evidence, folder, standard, parts: [{ ...listed, path: page.path, suffix: "" }], landing, manifest, tool };
  }
  return undefined;
}

async function recogniseTool(files: PackageFiles, folder: string): Promise<ToolReading | undefined> {
  for (const read of TOOLS) {
    const reading = await read(files, folder);
    if (reading) return reading;
  }
  return undefined;
}

function candidatePages(
  files: PackageFiles,
  folder: string,
  tool: ToolReading | undefined,
  manifest: Manifest | undefined,
): [Launch["evidence"], string][] {
  const signed = [...((manifest && tool?.lmsPages) || []), ...(tool?.pages ?? [])];
  const rank = (name: string): number => (SIDE_PAGE.test(name) ? 2 : LIKELY_NAME.test(nameOf(name)) ? 0 : 1);
  const others = files.list(folder).files.filter(isPage);
  return [
    ...signed.map((name): [Launch["evidence"], string] => ["signature", name]),
    ["index", `${folderOf(decodePath(manifest?.parts[0]?.url.split("?")[0] ?? ""))}index.html`],
    ["index", "index.html"],
    ["index", "index.htm"],
    ...others
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, 20)
      .map((name): [Launch["evidence"], string] => [rank(name) === 2 ? "side page" : "guess", name]),
  ];
}
