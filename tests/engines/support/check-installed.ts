import { missingPrograms } from "./engines";

const missing = missingPrograms();
if (missing.length > 0) {
  console.error(["The tests in WebKit and Firefox cannot run.", ...missing].join("\n"));
  process.exitCode = 1;
}
