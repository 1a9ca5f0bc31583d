import type { Key } from "~/platform/store/keys.server";

/** A file that has arrived under a temporary key, and has not been checked. */
export interface Upload {
  key: Key;
  name: string;
  bytes: number;
  /** It came out of a data archive, whose pictures are WebP, and it is kept only if the whole import succeeds. */
  isImported?: boolean;
  /** The request that brought it will use it or drop it. */
  isPassing?: boolean;
}

export function firstState({ isImported, isPassing }: Upload): "held" | "passing" | "importing" {
  return isImported ? "importing" : isPassing ? "passing" : "held";
}

/** An upload that passed its checks and is stored, waiting for its form to be saved. */
export interface HeldUpload {
  id: string;
  name: string;
  /** What was found in it, for its owner to read. */
  detail: string;
  title?: string;
}

export interface UploadRule {
  maxBytes: number;
  /** `maxBytes`, for people to read. */
  limit: string;
  tooLarge: string;
}
