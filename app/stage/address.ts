import { ISOLATED } from "./course-window/contract";

/** The folder that holds the course. */
export const ROOT = new URL(".", location.href);

/** An exported site has none. */
export const GRANT = /^\/(play\.[^/]+)\//.exec(location.pathname)?.[1];

export const isHosted = GRANT !== undefined;

/** This stage's address, without its hash. */
export function stageUrl({ isolated }: { isolated: boolean }): string {
  const url = location.origin + location.pathname;
  return isolated && GRANT && !GRANT.endsWith(ISOLATED) ? url.replace(GRANT, GRANT + ISOLATED) : url;
}
