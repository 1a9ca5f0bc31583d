import { posix } from "node:path";
import ts from "typescript";

/** The layers whose values each layer may import. Types may come from anywhere but routes. */
const MAY_IMPORT: Record<string, string[]> = {
  routes: ["components", "ui", "http", "api", "domain", "platform", "static-site", "styles"],
  components: ["ui", "domain", "stage"],
  http: ["jobs", "domain", "platform", "ui"],
  api: ["http", "domain", "platform"],
  workers: ["domain", "platform"],
  jobs: ["domain", "platform"],
  "content-host": ["domain", "platform", "stage", "static-site"],
  "static-site": ["components", "ui", "domain", "platform", "stage"],
  cli: ["site.server", "domain", "platform"],
  domain: ["platform"],
  ui: [],
  stage: [],
  platform: [],
};

/** Top first. A folder may import from those after it, types included, so the folders can form no circle. */
const DOMAIN_ORDER = [
  ["admin", "transfer", "wizard", "discovery", "samples", "uploads"],
  ["search", "messages", "reviews", "sharing"],
  ["portfolios"],
  ["projects"],
  ["courses", "files", "writing", "search-index", "labels", "providers", "own-domains"],
  ["accounts", "settings", "audit"],
].flat();

/** Uploads are reached through the store alone. The others read the build's own files, or check the host's folders. */
const NO_FILE_SYSTEM = ["domain", "http", "api", "routes", "jobs", "workers"];

interface Import {
  /** A path under `app/`, or a package's name. */
  target: string;
  isLocal: boolean;
  typeOnly: boolean;
}

/** `path` is relative to `app/`. The files directly in `app/` put the layers together, and may import any. */
export function importProblems(path: string, source: string): string[] {
  if (!path.includes("/")) return [];
  return importsOf(path, source).flatMap((imported) => {
    const rule = brokenRule(path, imported);
    return rule ? `app/${path} imports ${imported.target}, but ${rule}.` : [];
  });
}

function brokenRule(path: string, { target, isLocal, typeOnly }: Import): string | undefined {
  const [layer = "", other = ""] = [path, target].map((one) => one.split("/")[0]);
  if (!isLocal) {
    const isBarred = /^(node:)?fs(\/|$)/.test(target) && !typeOnly && NO_FILE_SYSTEM.includes(layer);
    return isBarred ? `${layer} must reach files through the store` : undefined;
  }
  if (target.endsWith("?raw")) return undefined;
  if (layer === "domain" && other === "domain") return brokenOrder(path, target);
  if (other === layer || (typeOnly && other !== "routes")) return undefined;
  if (!MAY_IMPORT[layer]?.includes(other)) return `${layer} may not import ${other}`;
  if (target === "platform/store/disk.server") return "only platform may know where an upload lies";
  return layer === "components" && target.includes(".server") ? "components may not import server code" : undefined;
}

function brokenOrder(path: string, target: string): string | undefined {
  const [from, to] = [path, target].map((one) => /^domain\/([^/]+)\//.exec(one)?.[1]);
  if (!to || from === to) return undefined;
  const unlisted = [from, to].find((folder) => folder && !DOMAIN_ORDER.includes(folder));
  if (unlisted) return `${unlisted} needs a place in DOMAIN_ORDER`;
  const isBelow = from && DOMAIN_ORDER.indexOf(to) > DOMAIN_ORDER.indexOf(from);
  return isBelow ? undefined : `${to} is above it in DOMAIN_ORDER`;
}

function importsOf(path: string, source: string): Import[] {
  const statements = ts.createSourceFile(path, source, ts.ScriptTarget.Latest).statements;
  return ts.preProcessFile(source).importedFiles.map(({ fileName, pos }) => {
    const statement = statements.find((one) => one.pos <= pos && pos < one.end);
    const typeOnly = Boolean(statement && ts.isImportDeclaration(statement) && statement.importClause?.isTypeOnly);
    const target = fileName.startsWith(".") ? posix.join(posix.dirname(path), fileName) : fileName.replace(/^~\//, "");
    return { target, isLocal: /^(~\/|\.)/.test(fileName), typeOnly };
  });
}
