import { gzipSync } from "node:zlib";
import { KB, MB } from "~/platform/format";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";
import { isPage } from "../paths";
import type { Device, PrefetchFile } from "./list";
import type { Located, Locator } from "./locator.server";
import { namesInPage, namesInStyles } from "./names.server";
import { DATA, FONT, kindOf, PICTURE, RANK, type Rank, SCRIPT, STYLE, type Wanted } from "./wanted";

export interface Found extends PrefetchFile {
  rank: Rank;
}

interface Waiting extends Located {
  device?: Device;
  /** The URL that its page's relative URLs start from. */
  page: string;
}

const MAX_FILES = 200;
const MAX_WAITING = 5000;
const MAX_LOOK_UPS = 300_000;
const MAX_READ_BYTES = 32 * MB;
const MAX_SCANNED_BYTES = 4 * MB;
const MAX_GUESSED_BYTES = 500 * KB;
/** A script may list every page of its course, and opens on one of the first. */
const MAX_NAMED_PAGES = 4;
const COMPRESSED = /\.(x?html?|m?js|css|json|xml|svg|wasm|ttf|otf)$/i;

/** Follows what a course's files name, the most urgent first, for as long as there are bytes to spend. */
export class Crawl {
  readonly #waiting: Waiting[][] = Object.values(RANK).map(() => []);
  readonly #seen = new Set<string>();
  #lookUps = 0;

  constructor(
    readonly locator: Locator,
    readonly namesInScript: (code: string, path: string) => Wanted[],
  ) {}

  /** `from` is the URL that the names are relative to. Nothing is more urgent than the file that named it, at `least`. */
  add(names: Wanted[], from: string, page = from, least: Rank = RANK.code): void {
    let pages = 0;
    for (const { url, rank, device, isPartial } of names) {
      if (++this.#lookUps > MAX_LOOK_UPS) return;
      const located = isPartial ? this.locator.guess(url, page, from) : this.locator.find(url, from);
      if (!located || this.#seen.has(located.url)) continue;
      const own = isPartial ? rankOfNamed(located.file.path) : rank;
      if (own === undefined || (isPartial && isPage(located.file.path) && ++pages > MAX_NAMED_PAGES)) continue;
      const waiting = this.#waiting[Math.max(own, least)] ?? [];
      if (waiting.length < MAX_WAITING) waiting.push({ ...located, device, page });
    }
  }

  /** What has been added since the last time, and all that it leads to. A file that does not fit is passed over. */
  async take(maxBytes: number): Promise<Found[]> {
    const found: Found[] = [];
    const left = { sent: maxBytes, guessed: MAX_GUESSED_BYTES, read: MAX_READ_BYTES };
    for (let next = this.#next(); next; next = this.#next()) {
      const [{ url, file, device }, rank] = next;
      const isRead = COMPRESSED.test(file.path);
      if (found.length === MAX_FILES || this.#seen.has(url) || (isRead && file.size > left.read)) continue;
      this.#seen.add(url);
      const content = isRead ? await store.read(this.locator.files.keyOf(file)) : undefined;
      left.read -= content?.length ?? 0;
      const bytes = content && file.size >= KB ? gzipSync(content).length : file.size;
      if (bytes <= Math.min(left.sent, rank === RANK.guess ? left.guessed : left.sent)) {
        left.sent -= bytes;
        if (rank === RANK.guess) left.guessed -= bytes;
        found.push({ url, bytes, as: kindOf(file.path), device, rank });
      }
      if (content) this.#follow(next[0], rank, content);
    }
    return found;
  }

  #next(): [Waiting, Rank] | undefined {
    const rank = this.#waiting.findIndex((waiting) => waiting.length > 0) as Rank;
    const first = this.#waiting[rank]?.shift();
    return first && [first, rank];
  }

  #follow({ url, file: { path }, page }: Waiting, rank: Rank, content: Buffer): void {
    const text = decodeText(content.subarray(0, MAX_SCANNED_BYTES), content.length <= MAX_SCANNED_BYTES);
    if (isPage(path)) {
      const { names, base = "" } = namesInPage(text);
      const from = this.locator.resolve(base, url);
      if (from !== undefined) this.add(names, from, from, rank);
    } else if (STYLE.test(path)) this.add(namesInStyles(text), url, page, rank);
    else if (SCRIPT.test(path)) this.add(this.namesInScript(text, path), url, page, rank);
  }
}

/** Sound and video are left out: browsers ask for those in ranges, as they play. */
function rankOfNamed(path: string): Rank | undefined {
  if (SCRIPT.test(path) || STYLE.test(path) || isPage(path)) return RANK.namedCode;
  if (DATA.test(path) || FONT.test(path)) return RANK.extra;
  return PICTURE.test(path) ? RANK.guess : undefined;
}
