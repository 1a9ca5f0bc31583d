import { expect, test } from "vitest";
import { runCheckUp } from "~/domain/courses/check-up/checks.server";
import { withChosenPage } from "~/domain/courses/outline";
import { currentPackage } from "~/domain/courses/packages.server";
import { OK_PAGE, pageLoading, SHOW_OK, scormManifest } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();

const FLASH_PAGE = `<script src="story_content/story.js"></script>
  <script>var next = "story_html5.html"; if (!hasFlash) location.replace(next); else writeFlash("story.swf")</script>`;
const ROUTER = `<script>var order = ["story_html5.html", "story_flash.html"]; location.replace(pick(order))</script>`;
const HTML5_PAGE = `${pageLoading("mobile/player_compiled.js")}<script>var swf = "story.swf"</script>`;
const FLASH = { "story.html": FLASH_PAGE, "story_content/story.js": "", "story.swf": "CWS" };
const BOTH = { ...FLASH, "mobile/player_compiled.js": SHOW_OK };

async function read(files, chosen = null) {
  const { id, outline } = currentPackage((await publish({ course: zip(files) })).id);
  const checkUp = await runCheckUp({ id, outline: withChosenPage(outline, chosen) });
  return { ...checkUp, page: outline.parts[0].path };
}

test.each([
  ["index.html", "a Flash page", { ...BOTH, "index.html": HTML5_PAGE }],
  ["index.html", "a Flash page, with a player of another kind", { ...FLASH, "index.html": OK_PAGE }],
  ["kettle.html", "a Flash page", { ...BOTH, "amplaunch.html": OK_PAGE, "kettle.html": HTML5_PAGE }],
  [
    "index.html",
    "a router",
    { ...BOTH, "story.html": ROUTER, "story_flash.html": "<embed src=story.swf>", "index.html": HTML5_PAGE },
  ],
  [
    "index.html",
    "a manifest's page",
    { ...BOTH, "imsmanifest.xml": scormManifest(), "start.html": FLASH_PAGE, "index.html": HTML5_PAGE },
  ],
])("an HTML5 page renamed %s is launched in place of %s", async (page, _what, files) => {
  expect(await read(files)).toMatchObject({ page, findings: [], repairs: [expect.stringContaining(page)] });
});

test("an export that has both its pages starts where it always did", async () => {
  const files = { ...BOTH, "story_html5.html": HTML5_PAGE, "index.html": OK_PAGE };
  expect(await read(files)).toMatchObject({ page: "story.html", findings: [], repairs: [] });
});

test.each([
  ["no other page", FLASH],
  ["a player but no page for it", BOTH],
  ["a copy of its Flash page", { ...FLASH, "index.html": FLASH_PAGE }],
  ["a menu that leads back to it", { ...FLASH, "index.html": `${OK_PAGE}<a href="story.html">Start</a>` }],
])("a Flash export with %s is kept, and said to need Flash", async (_what, files) => {
  expect(await read(files)).toMatchObject({ page: "story.html", findings: [{ kind: "flash" }] });
});

test("a course that still starts at the Flash page is told which page to choose", async () => {
  const { findings } = await read({ ...BOTH, "index.html": HTML5_PAGE }, { path: "story.html", frameset: false });
  expect(findings).toMatchObject([{ items: ["story_html5.html"], advice: expect.stringContaining("“index.html”") }]);
});
