import { expect, test } from "vitest";
import { FairCache } from "~/content-host/lrs/fair-cache";
import { HOUR, KB, MB } from "~/platform/format";
import { stopClock } from "../support/domain";

const LEARNER = { network: "a", course: "a" };
const newCache = () => new FairCache(40 * MB, 12 * HOUR);

function flood(cache, bytes, total, holderOf) {
  for (let n = 0; n < total / bytes; n++) cache.set(`${bytes} ${total} ${n}`, true, bytes, holderOf(n));
  expect(cache.bytes).toBeLessThanOrEqual(40 * MB);
}

test.each([
  ["another network", () => ({ network: "b", course: "a" })],
  ["another network, over many courses", (n) => ({ network: "b", course: `${n % 500}` })],
  ["another course", () => ({ network: "a", course: "b" })],
  ["the same network and course", () => LEARNER],
])("a flood of any size from %s leaves a learner's launch alone", (_from, holderOf) => {
  for (const bytes of [5 * KB, 60 * KB, 2 * MB, 8 * MB]) {
    const cache = newCache();
    for (const size of [5 * KB, 60 * KB, 900 * KB]) cache.set(`${size}`, true, size, LEARNER);
    flood(cache, bytes, 50 * MB, holderOf);
    cache.set("newcomer", true, 5 * KB, LEARNER);
    flood(cache, bytes, 10 * MB, holderOf);
    for (const key of [5 * KB, 60 * KB, 900 * KB, "newcomer"]) expect(cache.get(`${key}`)).toBe(true);
  }
});

test("a busy cache drops what was abandoned before its largest launch, and everything lapses", () => {
  const [cache, wait] = [newCache(), stopClock()];
  flood(cache, 100 * KB, 40 * MB, (n) => ({ network: `${n}`, course: "a" }));
  wait(2 * HOUR);
  cache.set("keen", true, 3 * MB, LEARNER);
  wait(11 * HOUR);
  expect([cache.get("keen"), cache.bytes]).toEqual([true, 3 * MB]);
  wait(12 * HOUR);
  expect([cache.get("keen"), cache.bytes]).toEqual([undefined, 0]);
});
