import { RateLimiterMemory } from "rate-limiter-flexible";
import { siteCache } from "./caches.server";

export type RateLimiter = () => RateLimiterMemory;

/** Counts are kept in memory, so a restart clears them. */
export function rateLimiter(points: number, windowMs: number): RateLimiter {
  return siteCache(() => new RateLimiterMemory({ points, duration: windowMs / 1000 }));
}
