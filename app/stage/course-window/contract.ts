// What the content host and the stage agree on about a course's pages.

/** The stage's function that each page calls, with its window, its `Prefixes` and its `Relay`, before its own scripts run. */
export const PREPARE = "coursefolioPrepare";

/** The starts of root-relative URLs, each with the folder under the grant that it leads to. */
export type Prefixes = [prefix: string, folder: string][];

/**
 * Wraps a callback of the stage's in a function of the page's. Chromium gives the nodes that an observer reports the
 * prototypes of its callback's window, and the course would then not know them for its own.
 */
export type Relay = (callback: MutationCallback) => MutationCallback;

/** Under a grant: what follows this is a root-relative URL, and is redirected to its file. */
export const FROM_ROOT = "__stage__/root/";

/** After a grant: the same course, cross-origin isolated. */
export const ISOLATED = "~isolated";

/** Bundlers' loaders know a script by the `src` that they gave it, so it is kept in this attribute. */
export const AUTHORED_SRC = "data-authored-src";

/** Video hosts refuse a frame that sends no Referer. This sends them the origin, and never the path with its grant. */
export const REFERRER_POLICY = "strict-origin-when-cross-origin";

/** Embed codes, such as Google Maps', ask for policies that would send the path. */
export function safePolicy(policy: string): string {
  return /unsafe-url|no-referrer-when-downgrade|always|default/i.test(policy) ? REFERRER_POLICY : policy;
}
