import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "~/platform/refusal";

/** Where this copy of Coursefolio lies, and the Node that is running it. */
export interface Install {
  node: string;
  script: string;
  /** What the service needs from the folders that systemd hides from it. */
  mounts: string[];
}

/** `ProtectHome` and `PrivateTmp` hide these. */
const HIDDEN = /^\/(home|root|run\/user|tmp|var\/tmp)\//;

export function describeInstall(packageFolder: string, node: string): Install {
  const folder = resolve(packageFolder);
  for (const path of [folder, node]) {
    if (/["'\\:\p{Cc}]/u.test(path)) {
      throw new Refusal(
        `${JSON.stringify(path)} cannot go in a systemd unit, because it has a quote, backslash, colon or control character. Install Coursefolio and Node under a plain path, such as /opt.`,
      );
    }
  }
  // An installed package's dependencies lie beside it, and some builds of Node load libraries from their own `lib`.
  const code = /^.*?\/node_modules(?=\/)/.exec(folder)?.[0] ?? folder;
  const libraries = [join(node, "../../lib")].filter(existsSync);
  const mounts = [code, node, ...libraries].filter((path) => HIDDEN.test(path));
  return { node, script: join(folder, "bin/coursefolio.js"), mounts };
}

/** The folders that would keep the service's user from the code. Those above a mount are not in its way. */
export function closedFolders({ node, script, mounts }: Install): string[] {
  const above = (path: string): string[] =>
    path === dirname(path) || mounts.includes(path) ? [] : [dirname(path), ...above(dirname(path))];
  return [...new Set([node, script].flatMap(above))].filter((folder) => (statSync(folder).mode & 0o001) === 0);
}
