import { isPage } from "../paths";
import type { Device, Kind } from "./list";

/** The order of fetching. What a script merely names may never be loaded, so it follows what a page does load. */
export const RANK = { code: 0, namedCode: 1, picture: 2, extra: 3, guess: 4 } as const;

export type Rank = (typeof RANK)[keyof typeof RANK];

/** A URL that was found in a file, or that a tool is known to load. */
export interface Wanted {
  url: string;
  rank: Rank;
  device?: Device;
  /** It is a string in a script, which may be only the end of the URL, or lack its extension. */
  isPartial?: boolean;
}

export const SCRIPT = /\.m?js$/i;
export const STYLE = /\.css$/i;
export const PICTURE = /\.(png|jpe?g|gif|webp|avif|svg)$/i;
export const FONT = /\.(woff2?|ttf|otf)$/i;
/** Unity's builds keep their code and their scenes in `.data` and `.wasm`, which may be compressed already. */
export const DATA = /\.(x?html?|json|xml|(js|wasm|data)\.(br|gz)|wasm|data|unityweb|pck)$/i;

export function kindOf(path: string): Kind | undefined {
  if (isPage(path)) return "page";
  if (SCRIPT.test(path)) return "script";
  if (STYLE.test(path)) return "style";
  if (PICTURE.test(path)) return "image";
  return FONT.test(path) ? "font" : undefined;
}

export function withoutQuery(url: string): string {
  return url.replace(/[?#].*/s, "");
}
