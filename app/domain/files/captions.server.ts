import { Refusal } from "~/platform/refusal";
import { documentKey, type Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";
import { withExtension } from "./file-names";
import type { PreparedFile } from "./preparing.server";
import type { Upload } from "./upload";

const CUE_TIMES = /^[ \t]*((?:\d+:)?\d\d:\d\d)[,.](\d{3})[ \t]*-->[ \t]*((?:\d+:)?\d\d:\d\d)[,.](\d{3})/gm;

/** Browsers read only WebVTT in UTF-8, so SubRip files and other encodings are converted. */
export async function asCaptions({ key, name }: Upload, folder: Key): Promise<PreparedFile> {
  const text = decodeText(await store.read(key))
    .replace(/\r\n?/g, "\n")
    .trim();
  if (text.search(CUE_TIMES) === -1) throw new Refusal("That file has no captions in it. Upload a .vtt or .srt file.");
  const cues = text.replace(CUE_TIMES, "$1.$2 --> $3.$4");
  await store.write(documentKey(folder), `${cues.startsWith("WEBVTT") ? "" : "WEBVTT\n\n"}${cues}\n`);
  return { name: withExtension(name, "vtt"), mediaType: "text/vtt; charset=utf-8", image: null };
}
