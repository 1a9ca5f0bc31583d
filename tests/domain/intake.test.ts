import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { FRAMESET, OK_PAGE, scormManifest, storylineFiles, WRONG, within } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { courseFile, publish } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();

async function read(files) {
  const { id, course } = await publish({ course: Buffer.isBuffer(files) ? files : zip(files) });
  return { ...course, id, page: decodeURIComponent(course.launchUrl.slice(new URL(".", course.stageUrl).href.length)) };
}

const png = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
const base64 = (value) => Buffer.from(JSON.stringify(value)).toString("base64");
const refresh = (to) => `<meta http-equiv="refresh" content="0; url=${to}">`;

describe("tools", () => {
  test("a cover that is no image is passed over", async () => {
    expect((await read(storylineFiles({ "story_content/thumbnail.jpg": "<svg/>" }))).cover).toBeNull();
  });

  test.each(["index.html", "locales/und.js", "runtime-data.js"])(
    "Rise is read from %s, and starts at its driver",
    async (place) => {
      const data = base64({
        course: { title: "Ürün geliştirme", coverImage: { media: { image: { key: "My%20cover.png" } } } },
      });
      const content = {
        "index.html": WRONG,
        [place]: `load("${data}")`,
        "lib/a.js": "",
        "assets/My cover.png": await png(800, 450),
      };
      const driver = { "indexAPI.html": OK_PAGE, "driverOptions.js": 'var strLMSStandard = "SCORM2004";' };
      const course = await read({ ...within("scormcontent/", content), ...within("scormdriver/", driver) });
      expect(course).toMatchObject({
        tool: "Articulate Rise",
        page: "scormdriver/indexAPI.html",
        title: "Ürün geliştirme",
        standard: "scorm2004",
      });
      expect(course.cover).not.toBeNull();
    },
  );

  test("Captivate's generic title gives way to the zip's name", async () => {
    const course = await read({
      "assets/js/CPM.js": "",
      "project.txt": '{"metadata":{"generator":"Captivate","width":1024,"height":627,"responsive":false}}',
      "imsmanifest.xml": scormManifest({ title: "Captivate E-Learning Course" }),
      "index_scorm.html": "<title></title>",
    });
    expect(course).toMatchObject({
      tool: "Adobe Captivate",
      page: "index_scorm.html",
      title: "course",
      size: { width: 1024 },
    });
  });

  test.each([
    ["iSpring Suite", "res/index.html", { "res/data/player.js": "", "res/index.html": OK_PAGE, "index.html": WRONG }],
    [
      "Camtasia",
      "Demo_player.html",
      {
        "Demo_config.xml": '<x xmlns="http://www.techsmith.com/xmp"/>',
        "Demo_player.html": OK_PAGE,
        "Demo.html": WRONG,
      },
    ],
    ["Lectora", "a001index.html", FRAMESET],
    ["Adapt", "index.html", { "course/config.json": "{}", "index.html": OK_PAGE, "index_lms.html": WRONG }],
    [
      "eXeLearning",
      "index.html",
      { "index.html": '<meta name="generator" content="eXeLearning 2.9">', "a.html": WRONG },
    ],
    ["Twine", "tale.html", { "tale.html": '<tw-storydata name="A tale"></tw-storydata>' }],
  ])("%s starts at %s", async (tool, page, files) => {
    expect(await read(files)).toMatchObject({ tool, page });
  });

  test("Adapt with SCORM switched off is not called SCORM", async () => {
    const config = '{"_spoor":{"_isEnabled":false}}';
    expect(
      (
        await read({
          "course/config.json": config,
          "imsmanifest.xml": scormManifest(),
          "start.html": WRONG,
          "index.html": OK_PAGE,
        })
      ).standard,
    ).toBe("web");
  });
});

describe("manifests", () => {
  const resource = (attributes) => `<resource identifier="r" ${attributes}/>`;
  const withManifest = (manifest, page = "start.html") =>
    read({ "imsmanifest.xml": manifest, [page]: OK_PAGE, "index.html": WRONG });

  test.each([
    ["1.2", "scorm12"],
    ["CAM 1.3", "scorm2004"],
    ["2004 4th Edition", "scorm2004"],
  ])("schemaversion %s is %s", async (version, standard) => {
    expect(await withManifest(scormManifest({ version }))).toMatchObject({ standard, page: "start.html" });
  });

  const accented = scormManifest({ title: "Sécurité & santé" });
  test.each([
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${accented}`)],
    ["UTF-16", Buffer.from(`\uFEFF${accented}`, "utf16le")],
    ["big-endian UTF-16 without a mark", Buffer.from(accented, "utf16le").swap16()],
    ["Latin-1 that claims UTF-8", Buffer.from(accented, "latin1")],
    ["HTML's entities", scormManifest({ title: "S&eacute;curit&eacute;&nbsp;&amp; sant&#233;" })],
    ["prefixed elements", accented.replace(/<(\/?)(?=[a-z])/g, "<$1imscp:")],
    ["a blank line first, and CRLF", `\r\n${accented.replaceAll("\n", "\r\n")}`],
  ])("%s is read", async (_how, manifest) => {
    expect(await withManifest(manifest)).toMatchObject({ title: "Sécurité & santé", page: "start.html" });
  });

  test.each([
    ["a percent-encoded name", { resources: resource('href="my%20page.html"') }, "my page.html", "my page.html"],
    ["an unencoded # and %", { resources: resource('href="#1 100%.html"') }, "#1 100%.html", "#1 100%.html"],
    [
      "backslashes and the wrong case",
      { resources: resource('href="SCO\\Start.HTML"') },
      "sco/start.html",
      "sco/start.html",
    ],
    ["xml:base", { resources: resource('href="start.html" xml:base="sco"') }, "sco/start.html", "sco/start.html"],
    [
      "parameters",
      { items: '<item identifierref="r" parameters="?b=2"/>', resources: resource('href="s.html?a=1#top"') },
      "s.html",
      "s.html?a=1&b=2#top",
    ],
    ["a default that matches nothing", { organization: "none" }, "start.html", "start.html"],
    ["a folder for a page", { resources: resource('href="sco/"') }, "sco/index.html", "sco/index.html"],
    [
      "a page renamed in its folder",
      { resources: resource('href="sco/launch.html"') },
      "sco/index.html",
      "sco/index.html",
    ],
    [
      "a hidden asset first",
      {
        items: '<item identifierref="a" isvisible="false"/><item identifierref="r"/>',
        resources: `<resource identifier="a" scormtype="asset" href="index.html"/>${resource('href="s.html"')}`,
      },
      "s.html",
      "s.html",
    ],
    ["no items", { items: "" }, "start.html", "start.html"],
    [
      "a heading with no resource",
      { items: '<item><item identifierref="gone"/><item identifierref="r"/></item>' },
      "start.html",
      "start.html",
    ],
  ])("%s leads to the page", async (_how, options, stored, page) => {
    expect((await withManifest(scormManifest(options), stored)).page).toBe(page);
  });

  test("entities declared in a manifest are not expanded", async () => {
    const manifest = scormManifest({ title: "&big;" }).replace(
      "<manifest",
      '<!DOCTYPE m [<!ENTITY big "EXPANDED">]><manifest',
    );
    expect((await withManifest(manifest)).title).toBe("&big;");
  });
});

describe("finding the page", () => {
  test.each([
    [
      "wrapper folders and litter",
      { ...within("Export/Web/", storylineFiles()), "__MACOSX/._x": "", ".DS_Store": "" },
      "story.html",
    ],
    [
      "notes beside the course's folder",
      { ...within("Web/", storylineFiles()), "notes.txt": "x", "README.html": WRONG },
      "Web/story.html",
    ],
    [
      "source beside the output",
      { "Source/a.story": "x", ...within("Output/", storylineFiles()) },
      "Output/story.html",
    ],
    [
      "whole stories among the assets",
      { "index.html": OK_PAGE, ...within("assets/x/", storylineFiles()) },
      "index.html",
    ],
    ["a manifest's page that was renamed", { "imsmanifest.xml": scormManifest(), "index.html": OK_PAGE }, "index.html"],
    ["a refresh to an absent page", { "index.html": refresh("gone.html"), "lesson.html": OK_PAGE }, "lesson.html"],
    [
      "a script's redirect to an absent page",
      storylineFiles({ "story.html": '<script>location.replace("story_html5.html")</script>', "index.html": OK_PAGE }),
      "index.html",
    ],
    [
      "a page that loads scripts and may also redirect",
      {
        "index.html": '<script>if (preview) location.href = "x.html"; else document.createElement("script")</script>',
        "a.html": WRONG,
      },
      "index.html",
    ],
    ["a redirect that works", { "index.html": refresh("lesson.html"), "lesson.html": OK_PAGE }, "index.html"],
    [
      "a transcript beside the course's folder",
      { "Transcript.html": WRONG, "Course/imsmanifest.xml": scormManifest(), "Course/start.html": OK_PAGE },
      "Course/start.html",
    ],
    [
      "two forks above the course",
      { "Docs/a.pdf": "x", "Out/Source/a.story": "x", "Out/Web/index.html": OK_PAGE },
      "Out/Web/index.html",
    ],
    ["padding after the zip's end", Buffer.concat([zip({ "index.html": OK_PAGE }), Buffer.alloc(700)]), "index.html"],
    ["several pages", { "about.html": WRONG, "start-here.html": OK_PAGE }, "start-here.html"],
    ["a zip in a zip", { "course.zip": zip(storylineFiles()), "readme.txt": "x" }, "story.html"],
  ])("%s", async (_how, files, page) => {
    expect((await read(files)).page).toBe(page);
  });
});

describe("zips", () => {
  const page = { name: "index.html", data: OK_PAGE };

  test.each([
    ["code page 437", Buffer.from("caf\x82.js", "latin1"), "café.js"],
    ["code page 850", Buffer.from("li\x87\xc6o.js", "latin1"), "lição.js"],
    ["Shift JIS", Buffer.from([0x95, 0x5c, 0x2e, 0x6a, 0x73]), "表.js"],
    ["unflagged, decomposed UTF-8", Buffer.from("re\u0301sume\u0301.js"), "résumé.js"],
  ])("a name in %s is found", async (_how, name, asked) => {
    const { id } = await read([page, { name, data: "found", flags: 0 }]);
    expect(await courseFile(id, asked)).toBe("found");
  });

  test("Deflate64 is inflated", async () => {
    // One fixed-Huffman block: "a", then a match of 1,000 bytes, which only Deflate64's last length code can state.
    const bits = `110${"10010001"}${"11000101"}${[...(997).toString(2).padStart(16, "0")].reverse().join("")}${"00000"}${"0000000"}`;
    const packed = Buffer.from(bits.match(/.{1,8}/g).map((byte) => Number.parseInt([...byte].reverse().join(""), 2)));
    const { id } = await read([page, { name: "long.txt", data: "a".repeat(1001), method: 9, packed }]);
    expect(await courseFile(id, "long.txt")).toBe("a".repeat(1001));
  });

  test("empty, stored, large and repeated entries come out whole", async () => {
    const large = "0123456789".repeat(100_000);
    const { id } = await read([
      page,
      { name: "empty" },
      { name: "folder" },
      { name: "folder/large.bin", data: large },
      { name: "stored.bin", data: large, method: 0 },
      { name: "twice", data: "old" },
      { name: "./twice", data: "new" },
    ]);
    const texts = await Promise.all(
      ["empty", "folder/large.bin", "stored.bin", "twice"].map((name) => courseFile(id, name)),
    );
    expect(texts).toEqual(["", large, large, "new"]);
  });
});
