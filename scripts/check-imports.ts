import { readdirSync, readFileSync } from "node:fs";
import { importProblems } from "./support/import-rules";

const files = readdirSync("app", { recursive: true, encoding: "utf8" }).filter((path) => /\.tsx?$/.test(path));
const problems = files.flatMap((path) =>
  importProblems(path.replaceAll("\\", "/"), readFileSync(`app/${path}`, "utf8")),
);

for (const problem of problems) console.error(problem);
console.log(`Checked the imports of ${files.length} files: ${problems.length} against the rules.`);
process.exitCode = problems.length > 0 ? 1 : 0;
