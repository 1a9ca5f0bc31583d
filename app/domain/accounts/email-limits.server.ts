import { HOUR, MINUTE } from "~/platform/format";
import { mailIsSetUp } from "~/platform/mail.server";
import { rateLimiter } from "~/platform/rate-limiter.server";

const LIMITS = { reset: rateLimiter(3, 15 * MINUTE), message: rateLimiter(20, HOUR), answer: rateLimiter(20, HOUR) };

/** Counts one email to this member or, for an answer, from them. Returns whether it may be sent. */
export async function mayEmail(kind: keyof typeof LIMITS, memberId: string): Promise<boolean> {
  const limiter = LIMITS[kind]();
  return mailIsSetUp() && (await limiter.penalty(memberId)).consumedPoints <= limiter.points;
}
