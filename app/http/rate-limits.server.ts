import { isIPv6 } from "node:net";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { keyedMutex } from "~/platform/concurrency";
import { Refusal } from "~/platform/refusal";
import { clientAddress } from "./connection.server";

const QUARTER_HOUR = 15 * 60;
const HOUR = 60 * 60;

const allow = (points: number, duration: number): RateLimiterMemory => new RateLimiterMemory({ points, duration });

/** The limits for one address leave room for a class that shares it. */
const GUESSES = {
  login: {
    perIpAndTarget: allow(10, QUARTER_HOUR),
    perTarget: allow(100, QUARTER_HOUR),
    perIp: allow(200, QUARTER_HOUR),
  },
  project: {
    perIpAndTarget: allow(20, QUARTER_HOUR),
    perTarget: allow(200, QUARTER_HOUR),
    perIp: allow(200, QUARTER_HOUR),
  },
};

const ACTIONS = { signUp: allow(120, HOUR), contact: allow(50, HOUR), reset: allow(60, HOUR) };

const withLock = keyedMutex();

/**
 * Runs a password check, counting it only if it fails: for this target from this address, for this target from
 * anywhere, and for any target from this address. Guesses take turns, so a burst cannot outrun the count.
 */
export function limitGuesses<Result>(
  request: Request,
  kind: keyof typeof GUESSES,
  target: string,
  guess: () => Promise<Result | undefined>,
): Promise<Result | undefined> {
  const network = ipKey(request);
  const { perIpAndTarget, perTarget, perIp } = GUESSES[kind];
  const counts = [
    [perIpAndTarget, `${network} ${target}`],
    [perTarget, target],
    [perIp, network],
  ] as const;

  return withLock(`${kind} ${network}`, async () => {
    for (const [limiter, key] of counts) await refuseIfSpent(limiter, key);
    const result = await guess();
    if (result === undefined) await Promise.all(counts.map(([limiter, key]) => limiter.penalty(key)));
    return result;
  });
}

export async function limitAction(request: Request, act: keyof typeof ACTIONS): Promise<void> {
  const { consumedPoints, msBeforeNext } = await ACTIONS[act].penalty(ipKey(request));
  if (consumedPoints > ACTIONS[act].points) throw tooMany(msBeforeNext);
}

async function refuseIfSpent(limiter: RateLimiterMemory, key: string): Promise<void> {
  const used = await limiter.get(key);
  if (used && used.consumedPoints >= limiter.points && used.msBeforeNext > 0) throw tooMany(used.msBeforeNext);
}

function tooMany(waitMs: number): Refusal {
  const minutes = Math.ceil(waitMs / 60_000);
  return new Refusal(`Too many attempts. Try again in ${minutes} ${minutes === 1 ? "minute" : "minutes"}.`, {
    status: 429,
    retryAfterSeconds: Math.ceil(waitMs / 1000),
  });
}

/** One IPv6 customer has a whole /64 of addresses. */
function ipKey(request: Request): string {
  const address = clientAddress(request);
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

const EMAILS = { reset: allow(3, QUARTER_HOUR), message: allow(20, HOUR), answer: allow(20, HOUR) };

/** Whether one more email may go to this member or, for an answer, from them. A refusal could show that they exist, so there is none. */
export async function mayEmail(kind: keyof typeof EMAILS, memberId: string): Promise<boolean> {
  return (await EMAILS[kind].penalty(memberId)).consumedPoints <= EMAILS[kind].points;
}
