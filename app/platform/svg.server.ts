import { KB } from "./format";
import type { Key } from "./store/keys.server";
import { store } from "./store/store.server";
import { decodeText } from "./text.server";

const MAX_PROLOG_BYTES = 256 * KB;
const PROLOG_PART = /\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE\s[^[>]*(\[.*?\]\s*)?>/gsy;

/** By its root element, so a page with a drawing in it is not one. */
export async function isSvg(key: Key): Promise<boolean> {
  const head = decodeText(await store.readHead(key, MAX_PROLOG_BYTES), false);
  return !/^\s*<!doctype html/i.test(head) && /^<([\w.-]+:)?svg[\s/>]/.test(head.replace(PROLOG_PART, ""));
}

/** As UTF-8, which alone the renderer recognises, and so without a declaration that may name another encoding. */
export async function readSvg(key: Key): Promise<Buffer> {
  return Buffer.from(decodeText(await store.read(key)).replace(/^\s*<\?xml\s[^>]*>/, ""));
}
