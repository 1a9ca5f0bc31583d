import fc from "fast-check";
import { expect, test } from "vitest";
import { readGrant, writeGrant } from "~/domain/files/grants.server";
import { siteForEachTest } from "../support/site";

siteForEachTest();
fc.configureGlobal({ seed: 20_260_103, numRuns: 1000 });

const inSeconds = (min, max) =>
  fc.integer({ min, max }).map((seconds) => (Math.floor(Date.now() / 1000) + seconds) * 1000);
const grant = fc.record(
  {
    purpose: fc.constantFrom("play", "download", "file", "export"),
    subjectId: fc.stringMatching(/^[a-z0-9]{20}$/),
    reason: fc.record({
      kind: fc.constantFrom("public", "password", "session", "share"),
      proof: fc.stringMatching(/^[\w-]{0,20}$/),
    }),
    expiresAt: fc.option(inSeconds(600, 1e6)),
  },
  { noNullPrototype: true },
);

test("a grant reads back as it was written, until it expires", () => {
  fc.assert(
    fc.property(grant, inSeconds(-1e6, 0), (one, past) => {
      expect(readGrant(writeGrant(one))).toEqual(one);
      expect(readGrant(writeGrant({ ...one, expiresAt: past }))).toBeUndefined();
    }),
  );
});

test("no edit of a grant, and no splice of two, is a grant", () => {
  fc.assert(
    fc.property(
      grant,
      grant,
      fc.nat(),
      fc.nat(3),
      fc.stringMatching(/^[\w.-]{0,2}$/),
      (one, other, place, cut, added) => {
        const [first, second] = [one, other].map(writeGrant);
        const at = place % first.length;
        const forged = [first.slice(0, at) + added + first.slice(at + cut), first.slice(0, at) + second.slice(at)];
        expect(forged.filter((token) => ![first, second].includes(token) && readGrant(token))).toEqual([]);
      },
    ),
  );
});
