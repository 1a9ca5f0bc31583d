#!/usr/bin/env node
import { createRequire } from "node:module";
import { dirname } from "node:path";

const require = createRequire(import.meta.url);

const args = process.argv.slice(2);
const onlyPrints = args.length === 0 || args[0] === "help" || args.some((arg) => /^(-h|--help|--version)$/.test(arg));
const problem = onlyPrints ? undefined : (nodeProblem() ?? bindingProblem());

if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  await import("../build/cli/index.js");
}

/**
 * npm only warns about `engines`, and an older Node would fail later, with a message that names no cause.
 *
 * @returns {string | undefined}
 */
function nodeProblem() {
  const oldest = require("../package.json").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) >= 0) return undefined;
  return `Coursefolio needs Node ${oldest} or later, and this is ${process.versions.node}. A system's own package is often too old, as Debian 12's is. See https://nodejs.org/en/download.`;
}

/**
 * better-sqlite3 loads its binding with the first database, which `doctor` never opens on a new site. So it is tried
 * here, before any command.
 *
 * The cure runs the package's install script by name. `npm rebuild` reports success and does nothing wherever
 * `allowScripts` or `ignore-scripts` blocked that script in the first place.
 *
 * @returns {string | undefined}
 */
function bindingProblem() {
  const Sqlite = require("better-sqlite3");
  try {
    new Sqlite(":memory:").close();
    return undefined;
  } catch (error) {
    const cause = bindingCause(error);
    if (!cause) throw error;
    const folder = dirname(require.resolve("better-sqlite3/package.json"));
    return [
      `Coursefolio cannot run. ${cause}`,
      `To install it, run this with Node ${process.versions.node}, as the user who installed Coursefolio:`,
      `\n  npm run install --prefix ${quoted(folder)}\n`,
    ].join("\n");
  }
}

/**
 * @param {NodeJS.ErrnoException} error
 * @returns {string | undefined}
 */
function bindingCause({ code, message }) {
  if (message.startsWith("Could not locate the bindings file"))
    return "SQLite's binding is missing, because better-sqlite3's install script did not run. npm skips it when ignore-scripts is set, and from npm 12 unless allowScripts names it.";
  if (code !== "ERR_DLOPEN_FAILED") return undefined;
  if (/NODE_MODULE_VERSION|did not self-register/.test(message))
    return "SQLite's binding was built for another version of Node.";
  return `SQLite's binding is damaged, or was built for another system or version of Node (${message.trim()}).`;
}

/**
 * @param {string} path
 * @returns {string}
 */
function quoted(path) {
  if (process.platform === "win32") return `"${path}"`;
  return /^[\w@./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
