import { readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { config } from "~/platform/config.server";
import { friendlyErrorMessage } from "~/platform/friendly-errors";
import { errorCode, Refusal } from "~/platform/refusal";
import { HELP } from "./help";

const PACKAGE_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
  username: { type: "string" },
  email: { type: "string" },
  password: { type: "string" },
  domain: { type: "string" },
  "content-domain": { type: "string" },
  dir: { type: "string" },
  force: { type: "boolean" },
  "allow-incomplete": { type: "boolean" },
} as const;

class UsageError extends Refusal {}

try {
  await run();
} catch (error) {
  const isUsageError = error instanceof UsageError || errorCode(error)?.startsWith("ERR_PARSE_ARGS");
  const message = isUsageError
    ? `${(error as Error).message.split(". ")[0]}. See “coursefolio --help”.`
    : friendlyErrorMessage(error);
  if (!message) throw error;
  console.error(message);
  process.exitCode = isUsageError ? 2 : 1;
}

/** Each command is loaded only when it is run, so that `serve` carries none of the others in its memory. */
async function run(): Promise<void> {
  const { values: options, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, first, second] = positionals;
  if (options.version)
    return console.log(JSON.parse(readFileSync(resolve(PACKAGE_FOLDER, "package.json"), "utf8")).version);
  if (options.help || command === undefined || command === "help") return console.log(HELP);

  // Migrations and assets are found from the package's folder, so the caller's paths are resolved before moving there.
  const file = first && resolve(first) + (first.endsWith("/") || first.endsWith(sep) ? sep : "");
  const folder = resolve(options.dir ?? ".");
  const allowIncomplete = Boolean(options["allow-incomplete"]);
  config();
  process.chdir(PACKAGE_FOLDER);

  if (command === "init" && options.domain !== undefined) {
    const { domain, "content-domain": contentDomain, force: overwrite = false } = options;
    return (await import("./init")).init(PACKAGE_FOLDER, { domain, contentDomain, folder, overwrite });
  }
  if (command === "serve") return (await import("./serve")).serve();
  if (command === "doctor") return (await import("./doctor")).doctor();
  if (command === "backup") return (await import("./backups")).backupCommand(file, allowIncomplete);
  if (command === "backup-job" && (first === "manual" || first === "scheduled"))
    return (await import("./backup-job")).backupJob(first);
  if (command === "restore" && file)
    return (await import("./backups")).restoreCommand(file, { replace: Boolean(options.force), allowIncomplete });
  if (command === "admin" && first === "create")
    return (await import("./admin")).createAdmin({ username: second, ...options });
  const who = second ?? options.username ?? options.email;
  if (command === "admin" && first === "reset-password" && who)
    return (await import("./admin")).resetPassword(who, options.password);

  const needs: Record<string, string> = {
    init: "--domain and the site's host name",
    restore: "the backup's file",
    admin: "“create”, or “reset-password” and a username",
  };
  throw new UsageError(
    Object.hasOwn(needs, command) ? `“${command}” needs ${needs[command]}` : `There is no command “${command}”`,
  );
}
