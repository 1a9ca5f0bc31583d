import { expect, onTestFinished, test } from "vitest";
import { checkUpOf } from "~/domain/courses/check-up/check-up.server";
import { currentPackage } from "~/domain/courses/packages.server";
import { closeWorkers, runInWorker, WORKER_LIMITS } from "~/platform/workers.server";
import { newMember, newProject, refusalOf } from "../support/domain";
import { storedFiles } from "../support/files";
import { OK_PAGE, plainCourse, scormManifest } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { courseFile, publish, uploadCourse } from "../support/uploads";
import { zip } from "../support/zip";

const site = siteForEachTest();

/** Returns the way back to the real limits. */
async function limitWorkers(limits) {
  const real = { ...WORKER_LIMITS };
  const restore = () => closeWorkers(Object.assign(WORKER_LIMITS, real));
  onTestFinished(restore);
  await closeWorkers(Object.assign(WORKER_LIMITS, limits));
  return restore;
}

const HEAVY = zip({
  "imsmanifest.xml": scormManifest({ items: '<item identifierref="r"/>'.repeat(150_000) }),
  "start.html": OK_PAGE,
});

test.each([
  // A zip is given a second for each megabyte on top of this.
  ["the deadline", { deadlineMs: -999 }, "took longer to read than this site allows"],
  ["the heap limit", { heapMb: 24 }, "needs more memory to read than this site allows"],
])("a course that passes %s is refused, leaves nothing, and the next one is read", async (_limit, limits, cause) => {
  const owner = newMember();
  const id = await newProject(owner);
  const restore = await limitWorkers(limits);
  expect(await refusalOf(() => uploadCourse(owner, id, HEAVY))).toMatchObject({
    status: 413,
    message: expect.stringContaining(cause),
  });
  expect(storedFiles(site)).toEqual([]);

  await restore();
  await uploadCourse(owner, id, plainCourse({ "b.js": "next" }));
  expect(await courseFile(id, "b.js")).toBe("next");
});

test("a check-up that passes a limit says so, and does not stop the page", async () => {
  const { id } = await publish();
  await limitWorkers({ deadlineMs: 1 });
  expect((await checkUpOf(currentPackage(id))).findings).toMatchObject([{ kind: "unchecked" }]);
});

test("members take turns in a queue", async () => {
  const finished = [];
  const ask = (memberId) =>
    runInWorker("toPlainTexts", {}, { memberId, subject: "It", queue: "pictures" }).then(() => finished.push(memberId));
  await Promise.all([..."aaaab"].map(ask));
  expect(finished.join("")).toBe("abaaa");
});
