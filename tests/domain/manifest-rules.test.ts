import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { currentPackage } from "~/domain/courses/packages.server";
import { storedPackage } from "~/domain/courses/storage.server";
import { chooseLaunchPage } from "~/domain/courses/versions.server";
import { runJobs } from "~/jobs/runner.server";
import { db } from "~/platform/database.server";
import { packages } from "~/platform/schema/uploads";
import { store } from "~/platform/store/store.server";
import { queuedJobs } from "../support/domain";
import { OK_PAGE, scormManifest, within } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";
import { zip } from "../support/zip";

const site = siteForEachTest();

const SHARED = `<imsss:sequencingCollection><imsss:sequencing ID="quiz">
  <imsss:limitConditions attemptAbsoluteDurationLimit="PT30M"/>
  <imsss:objectives>
    <imsss:primaryObjective objectiveID="whole" satisfiedByMeasure="true">
      <imsss:minNormalizedMeasure>0.7</imsss:minNormalizedMeasure>
    </imsss:primaryObjective>
    <imsss:objective objectiveID="descale"/>
  </imsss:objectives>
</imsss:sequencing></imsss:sequencingCollection>`;
const QUIZ = '<imsss:sequencing IDRef="quiz"/>';

/** Returns the project's id. Every item has the same id and page, as in a manifest that was pasted together. */
async function publishItems(insides, shared = SHARED) {
  const items = insides.map((inside) => `<item identifier="i" identifierref="r">${inside}</item>`).join("");
  const manifest = scormManifest({ version: "2004 4th Edition", items }).replace("</manifest>", `${shared}</manifest>`);
  const files = { "imsmanifest.xml": manifest, "start.html": OK_PAGE, "other.html": OK_PAGE };
  return (await publish({ course: zip({ "notes.txt": "Final", ...within("export/", files) }) })).id;
}

const partsOf = (projectId) => currentPackage(projectId).outline.parts;

function storeAsEarlierRelease(projectId) {
  const { id, outline } = currentPackage(projectId);
  const parts = outline.parts.map(({ id, title, path, suffix }) => ({ id, title, path, suffix }));
  const earlier = { ...outline, parts, version: undefined, folder: undefined };
  db().update(packages).set({ outline: earlier }).where(eq(packages.id, id)).run();
  return id;
}

test("the completion threshold is read in both forms", async () => {
  const id = await publishItems([
    "<adlcp:completionThreshold>0.75</adlcp:completionThreshold>",
    '<adlcp:completionThreshold completedByMeasure="true" minProgressMeasure="0.8"/>',
    '<adlcp:completionThreshold completedByMeasure="true"/>',
    '<adlcp:completionThreshold completedByMeasure="false" minProgressMeasure="0.8"/>',
    '<adlcp:completionThreshold progressWeight="0.5"/>',
  ]);
  expect(partsOf(id).map((part) => part.completionThreshold)).toEqual([0.75, 0.8, 1, undefined, undefined]);
});

test("an item takes shared sequencing by IDRef, except where it has its own", async () => {
  const own = '<imsss:objectives><imsss:primaryObjective/><imsss:objective objectiveID="own"/></imsss:objectives>';
  const id = await publishItems([
    QUIZ,
    `<imsss:sequencing IDRef="quiz">${own}</imsss:sequencing>`,
    "<imsss:sequencing/>",
  ]);
  expect(partsOf(id).map(({ objectives, masteryScore, timeLimit }) => [objectives, masteryScore, timeLimit])).toEqual([
    [["whole", "descale"], 0.7, "PT30M"],
    [["own"], undefined, "PT30M"],
    [undefined, undefined, undefined],
  ]);
});

test("objectives that every part shares do not get a course refused", async () => {
  const many = Array.from({ length: 20_000 }, (_, n) => `<imsss:objective objectiveID="objective-${n}"/>`).join("");
  const parts = partsOf(await publishItems(Array(500).fill(QUIZ), SHARED.replace("<imsss:objective ", `${many}$&`)));
  expect([parts.length, parts[0].objectives.length, parts[499].masteryScore]).toEqual([500, 250, 0.7]);
});

test("packages from an earlier release are read again, and keep their parts and chosen page", async () => {
  const [several, chosen] = [await publishItems(["", QUIZ]), await publishItems([QUIZ])];
  const asUploaded = partsOf(several);
  storeAsEarlierRelease(several);
  await chooseLaunchPage(storeAsEarlierRelease(chosen), "export/other.html");

  await site.restart();
  await runJobs();
  expect(partsOf(several)).toEqual(asUploaded);
  expect(partsOf(chosen)).toMatchObject([{ path: "export/other.html", masteryScore: 0.7 }]);
  await site.restart();
  expect(queuedJobs()).toEqual([]);
});

test("a package whose files are missing does not stop the others being read again", async () => {
  const [damaged, sound] = [await publishItems([QUIZ]), await publishItems([QUIZ])];
  await store.remove(storedPackage(storeAsEarlierRelease(damaged)).index);
  storeAsEarlierRelease(sound);
  await site.restart();
  await runJobs();
  expect([damaged, sound].map((id) => partsOf(id)[0].masteryScore)).toEqual([undefined, 0.7]);
  expect(queuedJobs()).toMatchObject([{ kind: "reread-manifests", failures: 1 }]);
});
