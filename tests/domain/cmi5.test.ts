import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { LRS_LIMITS } from "~/content-host/lrs/limits";
import { currentPackage } from "~/domain/courses/packages.server";
import { stopClock } from "../support/domain";
import { launchInProcess } from "../support/lrs";
import { OK_PAGE } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();

const say = (lrs, verb) => lrs.send("POST", "statements", {}, lrs.did({ verb: { id: `urn:${verb}` } }));

test("a session takes statements for a moment after terminated, and then only a new session does", async () => {
  const advance = stopClock();
  const options = { standard: "cmi5", registration: randomUUID() };
  const lrs = await launchInProcess(options);
  await say(lrs, "terminated");
  advance(LRS_LIMITS.graceMs);
  expect([(await say(lrs, "completed")).status, (await say(lrs, "terminated")).status]).toEqual([200, 200]);
  advance(1);
  expect(await say(lrs, "passed")).toMatchObject({ status: 403, text: expect.stringContaining("terminated") });
  expect((await say(await launchInProcess(options), "passed")).status).toBe(200);
});

test("satisfied is grouped under each block that a unit finishes, and then the course", async () => {
  const unit = (id) => `<au id="urn:${id}" moveOn="Passed"><url>index.html</url></au>`;
  const block = (id, inside) => `<block id="urn:${id}"><title>Module</title>${inside}</block>`;
  const structure = block("outer", block("first", unit("a")) + block("second", unit("b"))) + unit("c");
  const manifest = `<courseStructure><course id="urn:course"/>${structure}</courseStructure>`;
  const { outline } = currentPackage(
    (await publish({ course: zip({ "cmi5.xml": manifest, "index.html": OK_PAGE }) })).id,
  );

  const registration = randomUUID();
  const seen = [];
  for (const part of [0, 1, 2]) {
    const lrs = await launchInProcess({ outline, registration, part });
    await say(lrs, "passed");
    const query = { verb: "https://w3id.org/xapi/adl/verbs/satisfied", ascending: true };
    const { statements } = JSON.parse((await lrs.send("GET", "statements", query)).text);
    seen.push(statements.map(({ context }) => context.contextActivities.grouping.map(({ id }) => id)).join(" "));
  }
  expect(seen).toEqual(["urn:first", "urn:first urn:second urn:outer", "urn:first urn:second urn:outer urn:course"]);
});
