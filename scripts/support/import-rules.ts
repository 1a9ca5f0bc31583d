import { posix } from "node:path";
import ts from "typescript";

/** The layers whose values each layer may import. Types may come from anywhere but routes. */
const MAY_IMPORT: Record<string, string[]> = {
  routes: ["components", "ui", "http", "domain", "platform", "static-site", "styles"],
  components: ["ui", "domain"],
  http: ["domain", "platform", "ui"],
  "content-host": ["domain", "platform", "stage", "static-site"],
  "static-site": ["components", "ui", "domain", "platform", "stage"],
  cli: ["domain", "platform"],
  domain: ["platform"],
  ui: [],
  stage: [],
  platform: [],
};

/** `path` is relative to `app/`. The files directly in `app/` put the layers together, and may import any. */
export function importProblems(path: string, source: string): string[] {
  const layer = layerOf(path);
  if (!layer) return [];
  return importsOf(path, source).flatMap(({ target, typeOnly }) => {
    const other = layerOf(target);
    if (other === layer || (typeOnly && other !== "routes")) return [];
    if (!MAY_IMPORT[layer]?.includes(other)) return [`app/${path}: ${layer} may not import app/${target}`];
    return layer === "components" && target.includes(".server")
      ? [`app/${path}: components may not import the server's app/${target}`]
      : [];
  });
}

function layerOf(path: string): string {
  return path.includes("/") ? path.slice(0, path.indexOf("/")) : "";
}

function importsOf(path: string, source: string): { target: string; typeOnly: boolean }[] {
  const statements = ts.createSourceFile(path, source, ts.ScriptTarget.Latest).statements;
  return ts.preProcessFile(source).importedFiles.flatMap(({ fileName, pos }) => {
    if (!/^(~\/|\.)/.test(fileName)) return [];
    const statement = statements.find((one) => one.pos <= pos && pos < one.end);
    const typeOnly = Boolean(statement && ts.isImportDeclaration(statement) && statement.importClause?.isTypeOnly);
    return [
      { target: fileName.startsWith("~/") ? fileName.slice(2) : posix.join(posix.dirname(path), fileName), typeOnly },
    ];
  });
}
