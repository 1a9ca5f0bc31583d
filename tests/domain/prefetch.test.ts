import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { currentPackage } from "~/domain/courses/packages.server";
import { MAX_OPENING_BYTES } from "~/domain/courses/prefetch/listing.server";
import { prefetchListOf } from "~/domain/courses/prefetch/lists.server";
import { MB } from "~/platform/format";
import { riseData, storylineData } from "../support/articulate-players";
import { courseOfParts, storylineFiles, within } from "../support/packages";
import { html, iSpringFiles, presentationFiles } from "../support/place-packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();

const stored = async (files) =>
  currentPackage((await publish({ course: Buffer.isBuffer(files) ? files : zip(files) })).id);
const urlsOf = async (course, destination) =>
  (await prefetchListOf(course, destination)).files.map(({ url, device }) => (device ? `${url} on ${device}` : url));
const listed = async (files) => urlsOf(await stored(files));
const blank = (...names) => Object.fromEntries(names.map((name) => [name, " "]));
const page = (body) => ({ "index.html": html("Ladders", body) });

describe("a course of no known tool", () => {
  test("lists its code, then its pictures, then what may not be needed", async () => {
    const files = {
      ...page(`<img src="hero.png"><link rel="stylesheet" href="css/a.css"><iframe src="in/frame.html"></iframe>
        <script src="js/main.js"></script><a href="later.html">Later</a><video src="film.mp4" poster="poster.jpg"></video>
        <noscript><img src="unused.png"></noscript><img src="unused.png" srcset="unused.png 2x">`),
      "css/a.css": `@import "b.css"; /* url(../unused.png) */ .x { background: url( '../ground.png' ) }
        @font-face { src: url(f.eot?#iefix), url(f.woff2), url(f.woff) }`,
      "in/frame.html": '<script src="../js/framed.js"></script>',
      "js/main.js": `import "./chunk.js"; // it's here\nfetch("data.json"); load(base + "/deep.js"); require(["vendor/jq"]); play("film.mp4")`,
      ...blank("css/b.css", "css/f.eot", "css/f.woff2", "css/f.woff", "js/framed.js", "js/chunk.js", "lib/deep.js"),
      ...blank("hero.png", "poster.jpg", "ground.png", "unused.png", "later.html", "film.mp4", "data.json"),
      ...blank("vendor/jq.js"),
    };
    expect(await listed(files)).toEqual([
      ...["index.html", "css/a.css", "in/frame.html", "js/main.js", "css/b.css", "js/framed.js"],
      ...["js/chunk.js", "lib/deep.js", "vendor/jq.js"],
      ...["hero.png", "poster.jpg", "css/f.woff2", "data.json", "ground.png"],
    ]);
  });

  test("spells each URL as a browser will, through a base, a root, a query and another letter case", async () => {
    const files = {
      ...page(
        `<base href="app/"><script src="Main.JS?v=1&amp;x=2#top"></script><script src="/assets/é f.js"></script>`,
      ),
      ...blank("app/main.js", "assets/é f.js"),
    };
    expect(await listed(files)).toEqual(["index.html", "app/Main.JS?v=1&x=2", "assets/%C3%A9%20f.js"]);
  });

  test("lists nothing outside the package, and none of the stage's addresses", async () => {
    const urls = ["https://outside.example/a.js", "//outside.example/a.js", "../a.js", "%2e%2e/a.js", "__stage__"];
    const tags = [...urls, "__stage__/lrs/..%2F..%2Fa.js", "absent.js"].map((url) => `<script src="${url}"></script>`);
    expect(await listed({ ...page(tags.join("")), ...blank("a.js") })).toEqual(["index.html"]);
  });

  test("counts bytes as they are sent, and passes over what does not fit", async () => {
    const pictures = Array.from({ length: 6 }, (_, index) => [`${index}.jpg`, randomBytes(0.9 * MB)]);
    const tags = [
      ...pictures.map(([name]) => `<img src="${name}">`),
      '<img src="small.png"><script src="a.js"></script>',
    ];
    const script = Array.from({ length: 400_000 }, (_, index) => `void ${index % 1000};;;;;`).join("");
    const course = await stored({
      ...page(tags.join("")),
      ...Object.fromEntries(pictures),
      "a.js": script,
      "small.png": " ",
    });
    expect(script.length).toBeGreaterThan(MAX_OPENING_BYTES);
    expect(await urlsOf(course)).toEqual(["index.html", "a.js", "0.jpg", "1.jpg", "2.jpg", "3.jpg", "small.png"]);
  });

  test("stops at 200 files, however many name each other", async () => {
    const names = Array.from({ length: 2000 }, (_, index) => `${index}.js`);
    const scripts = Object.fromEntries(names.map((name) => [name, JSON.stringify(names.slice(0, 300))]));
    expect(await listed({ ...page('<script src="0.js"></script>'), ...scripts })).toHaveLength(200);
  });

  test("leaves out a page that is launched with a new query each time", async () => {
    const manifest = `<tincan><activities><activity id="urn:a"><name>A</name><launch>index.html</launch></activity></activities></tincan>`;
    expect(await listed({ ...page('<script src="a.js"></script>'), "a.js": " ", "tincan.xml": manifest })).toEqual([
      "a.js",
    ]);
  });

  test("a stop in another part needs that part's page", async () => {
    const course = await stored(courseOfParts(["intro", "quiz"]));
    expect(await urlsOf(course)).toEqual(["0.html"]);
    expect(await urlsOf(course, { placeId: "part:quiz" })).toEqual(["1.html"]);
  });
});

test("Storyline: the player for each kind of device, and only the slide that it starts on", async () => {
  const slide = (id) => ({ id, html5url: `html5/data/js/${id}.js` });
  const data = {
    entryPoint: "_player.main",
    scenes: [
      { id: "other", startingSlide: "_player.other.c", slides: [slide("c")] },
      { id: "main", startingSlide: "_player.main.b", slides: [slide("a"), slide("b")] },
    ],
    slideMap: {
      slideRefs: [
        { id: "main.b", assetIds: [0, 1] },
        { id: "other.c", assetIds: [0, 2] },
      ],
    },
    assetLib: ["mobile/b.png", "story_content/b.mp4", "mobile/c.png"].map((url, id) => ({ id, url })),
  };
  const course = await stored(
    within(
      "export/",
      storylineFiles({
        "html5/data/js/data.js": storylineData(data),
        ...within("html5/lib/scripts/", blank("frame.desktop.min.js", "frame.mobile.min.js", "slides.min.js")),
        ...within("html5/data/js/", blank("a.js", "b.js", "c.js")),
        ...blank("mobile/b.png", "mobile/c.png", "story_content/b.mp4"),
      }),
    ),
  );
  expect(await urlsOf(course)).toEqual([
    "story.html",
    "html5/lib/scripts/frame.desktop.min.js on desktop",
    "html5/lib/scripts/frame.mobile.min.js on mobile",
    "html5/lib/scripts/slides.min.js",
    "html5/data/js/data.js",
    "html5/data/js/b.js",
    "story_content/user.js",
    "mobile/b.png",
  ]);
  expect(await urlsOf(course, { placeId: "c" })).toEqual(["html5/data/js/c.js", "mobile/c.png"]);
});

test("Rise: the chunks that its loader starts with, its cover and its fonts, and a lesson's pictures for a stop", async () => {
  const image = (crushedKey) => ({ media: { image: { key: "rise/courses/x/gone.jpg", crushedKey } } });
  const data = {
    course: {
      title: "Ladders",
      coverImage: image("Cover%20art.jpg"),
      lessons: ["one", "two"].map((id) => ({ id, items: [image(`${id}.png`)] })),
    },
    fonts: [{ key: "rise/fonts/Italic.woff", style: "italic" }, { key: "rise/fonts/Regular.woff" }],
  };
  const course = await stored({
    ...page('<script type="application/json">{".js":["rise/0000aaaa.js"]}</script>'),
    "locales/und.js": `__resolveJsonp("course:und", "${riseData(data)}")`,
    "lib/rise/0000aaaa.js":
      'f.u=e=>({"learn-main":"1111bbbb",math:"2222cccc"})[e]+".js";f.c={"learn-main":"3333dddd"};f.e("learn-main")',
    ...within("lib/", blank("rise/1111bbbb.js", "rise/2222cccc.js", "rise/3333dddd.css")),
    ...blank(
      "lib/fonts/Italic.woff",
      "lib/fonts/Regular.woff",
      "assets/Cover art.jpg",
      "assets/one.png",
      "assets/two.png",
    ),
  });
  expect(await urlsOf(course)).toEqual([
    ...["index.html", "locales/und.js", "lib/rise/0000aaaa.js", "lib/rise/1111bbbb.js", "lib/rise/3333dddd.css"],
    ...["assets/Cover%20art.jpg", "lib/fonts/Regular.woff", "lib/fonts/Italic.woff"],
  ]);
  expect(await urlsOf(course, { placeId: "two" })).toEqual(["assets/two.png"]);
});

test("iSpring: a slide's script, style sheet and pictures", async () => {
  const course = await stored({
    ...iSpringFiles([{ I: "first" }, { I: "second" }]),
    "data/slide2.js": `load('<img src="data/img1.png">')`,
    ...blank("data/slide1.js", "data/slide1.css", "data/img1.png"),
  });
  expect(await urlsOf(course)).toEqual(["index.html", "data/slide1.js", "data/slide1.css?", "data/player.js"]);
  expect(await urlsOf(course, { placeId: "second" })).toEqual(["data/slide2.js", "data/img1.png"]);
});

test("H5P: its content, and the libraries that it lists", async () => {
  const library = ["library.json", "main.js"].map((name) => `H5P.CoursePresentation-1.0/${name}`);
  expect(await listed(presentationFiles())).toEqual(["h5p.json", "content/content.json", ...library]);
});

test("H5P in a wrapper of its own: the same, after the wrapper's page", async () => {
  const urls = await listed({ ...page("<p>Wrapped"), ...within("workspace/", presentationFiles()) });
  expect(urls).toEqual(["index.html", ...(await listed(presentationFiles())).map((url) => `workspace/${url}`)]);
});

test("Rise for xAPI: its one bundle, which only its LMS script names", async () => {
  const files = {
    ...page(
      `<script>window.courseData = "${riseData({ course: { title: "Ladders" } })}"</script><script src="lib/lms.js"></script>`,
    ),
    "lib/lms.js": "load('lib/main.bundle.js')",
    "lib/main.bundle.js": " ",
  };
  expect(await listed(files)).toEqual(["index.html", "lib/main.bundle.js", "lib/lms.js"]);
});
