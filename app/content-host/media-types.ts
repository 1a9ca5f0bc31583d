import { lookup } from "mime-types";
import { declaredEncoding, encodingOf } from "~/platform/text.server";

const ALSO_KNOWN: Record<string, string> = {
  cur: "image/x-icon",
  m4v: "video/mp4",
  flac: "audio/flac",
  wav: "audio/wav",
};

/** Any extension is served, or none. Nothing is ever executed here. */
export function mediaTypeOf(path: string): string {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase();
  const known = extension && (Object.hasOwn(ALSO_KNOWN, extension) ? ALSO_KNOWN[extension] : lookup(extension));
  return known || "application/octet-stream";
}

export function isCompressible(type: string): boolean {
  return /^text\/|[/+](json|xml|javascript|wasm)$|^font\/(ttf|otf)$/.test(type);
}

export function mayNeedCharset(type: string): boolean {
  return type === "text/html" || type === "text/plain";
}

/**
 * A charset in the header would overrule the page's own, so one is named only for a file that names none.
 * Left alone, such a page would be read as Windows-1252 in a tab and as the stage's UTF-8 in a frame.
 */
export function withCharset(type: string, head: Buffer, isWhole: boolean): string {
  return declaredEncoding(head) ? type : `${type}; charset=${encodingOf(head, isWhole).toLowerCase()}`;
}
