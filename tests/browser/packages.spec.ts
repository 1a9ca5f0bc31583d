import { expect, play, publish, test } from "../support/browser";
import {
  findApi,
  OK_PAGE,
  pageLoading,
  pageRunning,
  SHOW_OK,
  scormManifest,
  storylineFiles,
  WRONG,
  within,
} from "../support/packages";
import { zip } from "../support/zip";

const loading = (src, entry) => [
  { name: "index.html", data: pageLoading(src) },
  { data: SHOW_OK, ...entry },
];
const scorm12 = (condition, options) => ({
  "imsmanifest.xml": scormManifest(options),
  "index.html": WRONG,
  "start.html": pageRunning(`${findApi("API")} if (api.LMSInitialize("") === "true" && ${condition}) { ${SHOW_OK} }`),
});

const PACKAGES = {
  "a Storyline folder zipped on a Mac": {
    ...within("Ladders - output/", storylineFiles()),
    "__MACOSX/._story.html": "x",
  },
  "a zip inside a zip": { "course.zip": zip({ "index.html": OK_PAGE }) },
  "Windows separators": [{ name: "res\\" }, ...loading("res/a.js", { name: "res\\a.js" })],
  "a DOS code page": loading("café.js", { name: Buffer.from("caf\x82.js", "latin1"), flags: 0 }),
  "the wrong letter case": loading("js/app.js", { name: "JS/App.JS" }),
  "odd characters": loading("my%20files/a+b%20%231%20100%25.js", { name: "my files/a+b #1 100%.js" }),
  "root-relative URLs": loading("/assets/main.js", { name: "assets/main.js" }),
  "zip64 with data descriptors": loading("a.js", { name: "a.js", zip64: true }),
  "storage, eval and a child frame": {
    "index.html": '<p>loading</p><iframe src="b.html"></iframe>',
    "b.html": `<script>localStorage.k = document.cookie = "k=v"; parent.eval(${JSON.stringify(SHOW_OK)})</script>`,
  },
  "a blob worker": {
    "index.html": pageRunning(
      `new Worker(URL.createObjectURL(new Blob(["postMessage(1)"]))).onmessage = () => { ${SHOW_OK} }`,
    ),
  },
  "a byte range": {
    "index.html": pageRunning(
      `fetch("v.mp4", { headers: { Range: "bytes=0-1" } }).then((r) => r.text()).then((t) => { if (t === "01") { ${SHOW_OK} } })`,
    ),
    "v.mp4": "0123456789",
  },
  "SCORM 1.2 called from the first script": scorm12(
    'api.LMSGetValue("cmi.core.student_name") && api.LMSGetValue("cmi.core.entry") === "ab-initio"',
  ),
  "item parameters": scorm12('location.search === "?b=2"', { items: '<item identifierref="r" parameters="b=2"/>' }),
  "very long suspend data": scorm12(
    'api.LMSSetValue("cmi.suspend_data", "x".repeat(90000)) === "true" && api.LMSGetValue("cmi.suspend_data").length === 90000',
  ),
  "a wrong value, which gets SCORM's error": scorm12(
    'api.LMSSetValue("cmi.core.lesson_status", "great") === "false" && api.LMSGetLastError() === "405"',
  ),
};

for (const [trait, files] of Object.entries(PACKAGES)) {
  test(`a package with ${trait} plays`, async ({ page, designer }) => {
    const { path } = await publish(designer, zip(files));
    await expect((await play(page, path)).locator("p")).toHaveText("COURSE-OK");
  });
}
