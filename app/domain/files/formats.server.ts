import { detect } from "~/platform/file-types.server";
import { compoundOfficeFormat, zippedOfficeFormat } from "~/platform/office.server";
import { Refusal } from "~/platform/refusal";
import { store } from "~/platform/store/store.server";
import { isSvg } from "~/platform/svg.server";
import { decodeText } from "~/platform/text.server";
import { mp4Tracks, type TrackKind, webmTracks } from "~/platform/tracks.server";
import type { Upload } from "./upload";

export interface Format {
  /** The usual extension, where there is one. */
  id: string;
  /** The first half of its media type, such as "image". */
  group?: string;
}

/** Browsers play MP4's close relatives as MP4. */
const MP4_FAMILY = ["mp4", "m4v", "f4v", "3gp", "3g2"];
const SYNONYMS: Record<string, string> = { apng: "png", m4b: "m4a", f4a: "m4a", f4b: "m4a", oga: "ogg" };

/** What an upload is by its content. No more than a small part of it is read. */
export async function detectFormat({ key, name }: Upload): Promise<Format> {
  // Some signatures are a few plain letters or a byte-order mark, which markup may have in the same place.
  if (/^\s*</.test(decodeText(await store.readHead(key, 512), false)))
    return (await isSvg(key)) ? { id: "svg", group: "image" } : { id: "markup" };

  const type = await detect(key);
  if (!type) return { id: "unknown" };
  const { ext, mime } = type;
  if (ext === "zip") return { id: (await zippedOfficeFormat(key).catch(asUnreadableZip)) ?? "zip" };
  if (ext === "cfb") return { id: (await compoundOfficeFormat(key)) ?? "unknown" };
  if (MP4_FAMILY.includes(ext)) return audioOrVideo(await mp4Tracks(key), name, "m4a", "mp4");
  if (ext === "webm") return audioOrVideo(await webmTracks(key), name, "weba", "webm");
  return { id: SYNONYMS[ext] ?? ext, group: ext === "asf" ? "video" : mime.split("/")[0] };
}

/** These containers hold either. The name decides only when no track can be found. */
function audioOrVideo(tracks: TrackKind[], name: string, audio: string, video: string): Format {
  const isAudio = tracks.length > 0 ? !tracks.includes("video") : name.toLowerCase().endsWith(`.${audio}`);
  return isAudio ? { id: audio, group: "audio" } : { id: video, group: "video" };
}

function asUnreadableZip(error: unknown): string {
  if (error instanceof Refusal && error.status !== 507) return "unreadable-zip";
  throw error;
}
