import { ISOLATED } from "./course-window/contract";

/** The folder that holds the course. */
export const ROOT = new URL(".", location.href);

/** An exported site has none. */
export const GRANT = /^\/(play\.[^/]+)\//.exec(location.pathname)?.[1];

export const isHosted = GRANT !== undefined;

/** The address of one of the course's own pages. Anyone may have written `page`. */
export function pageUrl(page: unknown): string | undefined {
  const url = typeof page === "string" ? new URL(`./${page}`, ROOT).href : "";
  return url.startsWith(ROOT.href) && !url.includes("/__stage__") ? url : undefined;
}

/** This stage's address, without its hash. */
export function stageUrl({ isolated }: { isolated: boolean }): string {
  const url = location.origin + location.pathname + location.search;
  return isolated && GRANT && !GRANT.endsWith(ISOLATED) ? url.replace(GRANT, GRANT + ISOLATED) : url;
}
