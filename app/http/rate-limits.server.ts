import type { RateLimiterMemory } from "rate-limiter-flexible";
import { keyedMutex } from "~/platform/concurrency";
import { HOUR, MINUTE } from "~/platform/format";
import { networkOf } from "~/platform/networks.server";
import { rateLimiter } from "~/platform/rate-limiter.server";
import { Refusal } from "~/platform/refusal";
import { clientAddress } from "./connection.server";

/** The limits for one address leave room for a class that shares it. */
const GUESSES = {
  login: {
    perIpAndTarget: rateLimiter(10, 15 * MINUTE),
    perTarget: rateLimiter(100, 15 * MINUTE),
    perIp: rateLimiter(200, 15 * MINUTE),
  },
  project: {
    perIpAndTarget: rateLimiter(20, 15 * MINUTE),
    perTarget: rateLimiter(200, 15 * MINUTE),
    perIp: rateLimiter(200, 15 * MINUTE),
  },
};

const ACTIONS = {
  signUp: rateLimiter(120, HOUR),
  contact: rateLimiter(50, HOUR),
  reset: rateLimiter(60, HOUR),
  comment: rateLimiter(100, 10 * MINUTE),
  domainCheck: rateLimiter(60, 10 * MINUTE),
};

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
    [perIpAndTarget(), `${network} ${target}`],
    [perTarget(), target],
    [perIp(), network],
  ] as const;

  return withLock(`${kind} ${network}`, async () => {
    for (const [limiter, key] of counts) await refuseIfRateLimited(limiter, key);
    const result = await guess();
    if (result === undefined) await Promise.all(counts.map(([limiter, key]) => limiter.penalty(key)));
    return result;
  });
}

export async function limitAction(request: Request, act: keyof typeof ACTIONS): Promise<void> {
  const { consumedPoints, msBeforeNext } = await ACTIONS[act]().penalty(ipKey(request));
  if (consumedPoints > ACTIONS[act]().points) throw tooMany(msBeforeNext);
}

async function refuseIfRateLimited(limiter: RateLimiterMemory, key: string): Promise<void> {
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
  return networkOf(clientAddress(request), 64);
}
