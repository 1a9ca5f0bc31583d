/** Read before `parent` is replaced. */
export const realParent = window.parent;
export const isFramed = realParent !== window;

const MAX_READS_AT_ONCE = 10_000;

/**
 * A course climbs its parents to find an LMS, and the next one up would throw a SecurityError, so the stage says that
 * it is its own parent. A climb that stops only at `top` would then never end, and is let through.
 */
export function endSearchesHere(): void {
  let reads = 0;
  Object.defineProperty(window, "parent", {
    get() {
      if (reads++ === 0) setTimeout(() => (reads = 0));
      return reads > MAX_READS_AT_ONCE ? realParent : window;
    },
  });
}
