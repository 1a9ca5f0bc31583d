import type { FileHandle } from "node:fs/promises";
import { KB } from "./format";
import type { Key } from "./store/keys.server";
import { store } from "./store/store.server";

export type TrackKind = "video" | "audio";

const MP4_HANDLER_PATH = ["moov", "trak", "mdia", "hdlr"];
const MP4_HANDLERS: Record<string, TrackKind> = { vide: "video", soun: "audio" };
const MAX_BOXES = 2000;

/** Segment, Tracks and TrackEntry. */
const WEBM_PARENTS = ["18538067", "1654ae6b", "ae"];
const [WEBM_TRACK_TYPE, WEBM_CLUSTER] = ["83", "1f43b675"];
const WEBM_TRACK_TYPES: Record<number, TrackKind> = { 1: "video", 2: "audio" };

/** The list of tracks is often at the end of the file, so this steps from one box's header to the next. */
export async function mp4Tracks(key: Key): Promise<TrackKind[]> {
  const file = await store.open(key);
  try {
    return await tracksInBoxes(file, 0, (await file.stat()).size, MP4_HANDLER_PATH, { boxes: MAX_BOXES });
  } finally {
    await file.close();
  }
}

async function tracksInBoxes(
  file: FileHandle,
  start: number,
  end: number,
  [wanted, ...below]: string[],
  budget: { boxes: number },
): Promise<TrackKind[]> {
  const tracks: TrackKind[] = [];
  for (let at = start; at + 8 <= end && budget.boxes-- > 0; ) {
    const { buffer } = await file.read(Buffer.alloc(20), 0, 20, at);
    const isLong = buffer.readUInt32BE() === 1;
    const size = isLong ? Number(buffer.readBigUInt64BE(8)) : buffer.readUInt32BE() || end - at;
    if (size < 8) break;
    if (buffer.toString("latin1", 4, 8) === wanted) {
      const kind = MP4_HANDLERS[buffer.toString("latin1", 16, 20)];
      if (below.length === 0) return kind ? [kind] : [];
      tracks.push(...(await tracksInBoxes(file, at + (isLong ? 16 : 8), Math.min(at + size, end), below, budget)));
      if (wanted === "moov") break;
    }
    at += size;
  }
  return tracks;
}

/** The tracks come before the first cluster of frames. */
export async function webmTracks(key: Key): Promise<TrackKind[]> {
  const head = await store.readHead(key, 256 * KB);
  const lengthAt = (at: number): number => Math.clz32(head[at] ?? 0) - 23;
  const tracks: TrackKind[] = [];
  for (let at = 0; at < head.length; ) {
    const sizeAt = at + lengthAt(at);
    const dataAt = sizeAt + lengthAt(sizeAt);
    const id = head.toString("hex", at, sizeAt);
    if (id === WEBM_CLUSTER) break;
    const kind = id === WEBM_TRACK_TYPE && WEBM_TRACK_TYPES[head[dataAt] ?? 0];
    if (kind) tracks.push(kind);
    const firstByte = (head[sizeAt] ?? 0) & (0xff >> lengthAt(sizeAt));
    const size = head.subarray(sizeAt + 1, dataAt).reduce((sum, byte) => sum * 256 + byte, firstByte);
    at = WEBM_PARENTS.includes(id) ? dataAt : dataAt + size;
  }
  return tracks;
}
