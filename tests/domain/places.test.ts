import { expect, test } from "vitest";
import { currentPackage } from "~/domain/courses/packages.server";
import { placesOf } from "~/domain/courses/places/lists.server";
import { MAX_PLACES } from "~/domain/courses/places/place";
import { h5pFiles, scormManifest, within } from "../support/packages";
import {
  bookFiles,
  captivateFiles,
  html,
  iSpringFiles,
  lectoraFiles,
  PRESENTATION_SLIDES,
  presentationFiles,
  siteFiles,
} from "../support/place-packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();

async function listOf(files) {
  const { id } = await publish({ course: zip(files) });
  return (await placesOf(currentPackage(id))).map((place) => `${place.id} ${place.title}`);
}

const CAPTIVATE = ["Slide7 Welcome", "Slide30 Slide 2: Is it safe?", "Slide12 Slide 3"];
const withProject = (change) => ({ ...captivateFiles(), "project.txt": change(captivateFiles()["project.txt"]) });

test.each([
  ["iSpring", iSpringFiles(), ["256 Welcome", "300 Slide 2: Check the feet", "258 Climbing"]],
  [
    "iSpring in a folder",
    within("course/res/", iSpringFiles([{ t: "Café" }, null])),
    ["slide-1 Café", "slide-2 Slide 2"],
  ],
  ["Captivate", captivateFiles(), CAPTIVATE],
  ["Captivate with a bare line break", withProject((text) => `\uFEFF${text.replace("\\r", "\r\n")}`), CAPTIVATE],
  ["an H5P presentation", presentationFiles(), ["a Tom & Jo", "b Slide 2: Check the feet", "slide-3 Slide 3"]],
  ["an H5P book", bookFiles(), ["a Feet", "b Rungs & rails"]],
  [
    "Lectora",
    lectoraFiles(),
    [
      "page:a001_welcome.html Welcome",
      "page:a001_feet.html Feet & rungs",
      "page:a001_climbing.html Climbing",
      "page:a001_aside.html Aside",
    ],
  ],
  ["linked pages", siteFiles(), ["page:index.html Welcome", "page:unit/café.html Café", "page:end.html The end"]],
  [
    "pages that share a title",
    {
      "index.html": html("Ladders", '<h1>Feet</h1><a href="b.html">Rungs</a><a href="old.html">Rails</a>'),
      "b.html": html("Ladders", "<p>Words"),
      "old.html": '<meta http-equiv="refresh" content="0; url=c.html">',
      "c.html": html("Ladders", "<p>Words"),
    },
    ["page:index.html Feet", "page:b.html Rungs", "page:c.html Rails"],
  ],
  [
    "pages in another encoding",
    {
      "index.html": html("One", '<a href="b.html">b</a>'),
      "b.html": Buffer.from("<title>Café crème</title>", "latin1"),
    },
    ["page:index.html One", "page:b.html Café crème"],
  ],
])("%s lists its places in order", async (_tool, files, places) => {
  expect(await listOf(files)).toEqual(places);
});

test.each([
  [
    "a single page",
    { "index.html": html("One", '<a href="#top">Top</a><a href="https://example.com/a.html">Out</a>'), "b.html": "b" },
  ],
  [
    "a wrapper's inner pages",
    {
      "imsmanifest.xml": scormManifest(),
      "start.html": html(
        "Wrapper",
        '<a href="b.html" target="inner">Next</a><iframe name="inner" src="a.html"></iframe>',
      ),
      "a.html": html("A", '<a href="b.html">Next</a>'),
      "b.html": html("B", "b"),
    },
  ],
  ["other H5P content", h5pFiles()],
  [
    "a damaged iSpring page",
    { ...iSpringFiles(), "index.html": html("One", '<script>var presInfo = "eNrt"</script>') },
  ],
  ["a damaged Captivate project", withProject((text) => text.slice(0, 90))],
  ["slides that are no list", presentationFiles({ length: 1e9 })],
])("%s: there is no list", async (_what, files) => {
  expect(await listOf(files)).toEqual([]);
});

test("an H5P slide keeps its id when it is moved", async () => {
  const [first, second] = PRESENTATION_SLIDES;
  expect(await listOf(presentationFiles([second, first]))).toEqual(["b Slide 1: Check the feet", "a Tom & Jo"]);
});

test("a list is bounded", async () => {
  const slides = Array.from({ length: 3 * MAX_PLACES }, (_, n) => ({ I: `s${n}`, x: "word ".repeat(100) }));
  const list = await listOf(iSpringFiles(slides));
  expect(list).toHaveLength(MAX_PLACES);
  expect(list[0]).toMatch(/^s0 Slide 1: (word ){11}word…$/);
});
