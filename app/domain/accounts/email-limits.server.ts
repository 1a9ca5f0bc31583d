import { DAY, HOUR, MINUTE } from "~/platform/format";
import { mailIsSetUp } from "~/platform/mail.server";
import { rateLimiter } from "~/platform/rate-limiter.server";

const LIMITS = {
  reset: rateLimiter(3, 15 * MINUTE),
  message: rateLimiter(20, HOUR),
  answer: rateLimiter(20, HOUR),
  reviewer: rateLimiter(5, DAY),
  review: rateLimiter(50, DAY),
};

/** Counts one email, and returns whether it may be sent. `key` is the member that it is to or for, or a reviewer's address. */
export async function mayEmail(kind: keyof typeof LIMITS, key: string): Promise<boolean> {
  const limiter = LIMITS[kind]();
  return mailIsSetUp() && (await limiter.penalty(key)).consumedPoints <= limiter.points;
}
