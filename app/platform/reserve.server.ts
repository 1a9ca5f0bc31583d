import { siteCache } from "./caches.server";
import { config } from "./config.server";
import { db, transaction } from "./database.server";
import {
  checkpoint,
  checkpointEvery,
  compact,
  limitGrowth,
  pendingGrowth,
  reusableBytes,
  walBytes,
} from "./database-space.server";
import { freeBytes } from "./disk-space.server";
import { KB } from "./format";
import { log } from "./log.server";
import { diskFullRefusal, isDiskFull } from "./refusal";
import { growReserve, type Room, reservedBytes, roomIn, shrinkReserve } from "./reserve-file.server";

/** The reserve is given up a little at a time, because whatever filled the disk may take what is left over. */
const FIRST_RELEASE = 64 * KB;

const state = siteCache(() => ({ isPaused: false, maxGrowth: Number.POSITIVE_INFINITY }));

/**
 * Pauses ordinary writes while the disk is nearly full or the reserve is not whole, and resumes them afterwards. The
 * database enforces the pause, so a new kind of write cannot forget to.
 */
export function checkDisk(): void {
  const { dataDir } = config();
  let room = roomIn(dataDir);
  if (!hasRoom(room) && walBytes() > room.margin / 4) {
    checkpoint("TRUNCATE");
    room = roomIn(dataDir);
  }
  const missing = Math.max(room.reserve - reservedBytes(), 0);
  const isPaused = !hasRoom(room) || (missing > 0 && !growReserve(missing));
  // A new page takes room twice: in the WAL, and then in the database.
  state().maxGrowth = (room.free - missing - room.margin / 2) / 2;
  limitGrowth(state().maxGrowth);
  checkpointEvery(isPaused ? 0 : room.margin / 8);
  if (isPaused === state().isPaused) return;

  state().isPaused = isPaused;
  db().$client.pragma(`query_only = ${isPaused}`);
  log(
    isPaused
      ? "The disk is full, so only logging in and deleting work. Free some room: delete projects or old backups."
      : "The disk has room again.",
  );
}

/** Run once at start, which is the only time that the database can be compacted without holding anyone up. */
export function openReserve(): void {
  const { free, margin, reserve } = roomIn(config().dataDir);
  if (free + reservedBytes() < 2 * margin + reserve && reusableBytes() > margin / 2) compact();
  checkDisk();
}

/**
 * A transaction that works on a full disk, for logging in and out, deleting, revoking and the jobs' bookkeeping.
 * `work` may be run again, and must not add to the database without limit. Inside another transaction, it is as
 * privileged as that one.
 */
export function usingReserve<Result>(work: () => Result): Result {
  const { $client: client } = db();
  if (client.inTransaction) return transaction(work);
  const { isPaused, maxGrowth } = state();
  if (isPaused) client.pragma("query_only = false");
  limitGrowth(Number.POSITIVE_INFINITY);
  try {
    return releasingReserve(() => transaction(work), reuseWal);
  } finally {
    limitGrowth(maxGrowth);
    if (isPaused) client.pragma("query_only = true");
    else if (reservedBytes() < roomIn(config().dataDir).reserve && Number.isFinite(maxGrowth)) checkDisk();
  }
}

/** Repeats `attempt` for as long as the disk is full and there is more of the reserve to give it. */
export function releasingReserve<Result>(attempt: () => Result, makeRoom = (): void => {}): Result {
  for (let release = 0; ; release = Math.max(2 * release, FIRST_RELEASE)) {
    try {
      return attempt();
    } catch (error) {
      if (!isDiskFull(error) || (release > 0 && !shrinkReserve(release))) throw error;
      makeRoom();
    }
  }
}

/** Call before adding to the file store. */
export function refuseIfNoRoomFor(bytes: number): void {
  const { free, margin } = roomIn(config().uploadsDir);
  if (state().isPaused || free - bytes < margin) throw diskFullRefusal();
}

/** Space inside the database cannot stand in for the whole margin, because the WAL is another file. */
function hasRoom({ free, margin, reserve }: Room): boolean {
  const missing = Math.max(reserve - reservedBytes(), 0);
  return free - missing + Math.min(reusableBytes(), 0.75 * margin) >= margin;
}

/** Without this each login would lengthen the WAL, until the whole reserve had gone into it. */
function reuseWal(): void {
  const shortfall = pendingGrowth() - freeBytes(config().dataDir);
  if (shortfall > 0 && shortfall <= reservedBytes()) shrinkReserve(shortfall + FIRST_RELEASE);
  checkpoint("RESTART");
}
