import { describe, expect, test } from "vitest";
import { currentPackage } from "~/domain/courses/packages.server";
import { placesOf } from "~/domain/courses/places/lists.server";
import { MAX_PLACES } from "~/domain/courses/places/place";
import { riseData, storylineData } from "../support/articulate-players";
import { OK_PAGE, storylineFiles, within } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();

async function listed(files) {
  const { id } = await publish({ course: zip(files) });
  return (await placesOf(currentPackage(id))).map((place) => `${place.id}: ${place.title}`);
}

describe("Storyline", () => {
  const fromData = (source) => listed(storylineFiles({ "html5/data/js/data.js": source }));
  const fromScenes = (...scenes) => fromData(storylineData({ scenes }));
  const titled = (...titles) => ({ slides: titles.map((title, index) => ({ id: `s${index}`, title })) });

  test("lists each scene's slides and draws in order, without the player's prompts", async () => {
    const quiz = {
      slides: [
        { id: "intro", title: "Quiz", slideNumberInScene: 1 },
        { id: "result", title: "Result", slideNumberInScene: 3 },
      ],
      slidedraws: [{ id: "draw", slideNumberInScene: 2, sliderefs: [{ id: "question" }] }],
    };
    const prompts = { isMessageScene: true, slides: [{ id: "ResumePromptSlide", title: "<p>Resume</p>" }] };
    expect(await fromScenes(prompts, titled("Welcome"), quiz)).toEqual([
      "s0: Welcome",
      "intro: Quiz",
      "draw: Questions from a bank",
      "result: Result",
    ]);
  });

  test("gives plain titles that can be told apart", async () => {
    const scene = titled(
      `It's "C:\\new"`,
      "<p>Q&amp;A&#39;s</p><p>List<String></p>",
      "سرگذشت 安全",
      "",
      "Step",
      "Step",
    );
    expect(await fromScenes(scene)).toEqual([
      `s0: It's "C:\\new"`,
      "s1: Q&A's List<String>",
      "s2: سرگذشت 安全",
      "s3: Untitled (4)",
      "s4: Step",
      "s5: Step (2)",
    ]);
  });

  test("reads a file that was saved again as UTF-16", async () => {
    expect(await fromData(Buffer.from(storylineData({ scenes: [titled("Giriş")] }), "utf16le"))).toEqual(["s0: Giriş"]);
  });

  test("reads data that was edited into an object", async () => {
    const source = `window.globalProvideData('data', ${JSON.stringify({ scenes: [titled('A "b"')] }, null, 2)});`;
    expect(await fromData(source)).toEqual(['s0: A "b"']);
  });

  test("stops at the limit", async () => {
    expect(await fromScenes(titled(...Array(MAX_PLACES + 1).fill("Step")))).toHaveLength(MAX_PLACES);
  });

  test.each([
    ["is cut short", storylineData({ scenes: [titled("One")] }).slice(0, -9)],
    ["has other shapes", storylineData({ scenes: [null, 3, { slides: "x" }, { slides: [null, { id: {} }] }] })],
  ])("has no list where its data %s", async (_name, source) => {
    expect(await fromData(source)).toEqual([]);
  });
});

describe("Rise", () => {
  const exported = (data, path = "index.html") => ({
    "index.html": OK_PAGE,
    "lib/main.js": "",
    [path]: `load("${riseData(data)}")`,
  });
  const lessons = [
    { id: "part", type: "section", title: "Part 1" },
    { id: "a-1", type: "blocks", title: "Tasarım &amp; 設計" },
    { id: "gone", type: "blocks", title: "Old", deleted: true },
    { id: 7, type: "quiz", title: "Quiz" },
  ];

  test.each(["index.html", "locales/und.js", "runtime-data.js"])("lists lessons and quizzes from %s", async (path) => {
    const files = within("scormcontent/", exported({ course: { title: "Kettles", lessons } }, path));
    expect(await listed({ ...files, "scormdriver/indexAPI.html": OK_PAGE })).toEqual([
      "a-1: Tasarım & 設計",
      "7: Quiz",
    ]);
  });

  test("names a microlearning's lesson after the course", async () => {
    const course = { title: "Kettles", type: "onePage", lessons: [{ id: "only", title: "" }] };
    expect(await listed(exported({ course }))).toEqual(["only: Kettles"]);
  });

  test("takes titles from the first language of a course that has several", async () => {
    const course = { lessons: [{ id: "a", title: { l10nId: "t1" } }] };
    const l10n = { defaultLocale: "fr", translations: { de: { t1: "Wasser" }, fr: { t1: "Eau" } } };
    expect(await listed(exported({ course, l10n }))).toEqual(["a: Eau"]);
  });
});
