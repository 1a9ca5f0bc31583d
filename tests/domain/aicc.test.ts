import { expect, test } from "vitest";
import { currentPackage } from "~/domain/courses/packages.server";
import { courseOfProject } from "~/domain/projects/course.server";
import { refusalOf } from "../support/domain";
import { OK_PAGE, scormManifest, WRONG, within } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();

const PAGES = { "index.html": WRONG, "lesson/about.html": WRONG, "lesson/go on.html": OK_PAGE };
const units = (page) => `"system_id","file_name"\r\n"A1","${page}"\r\n`;

async function read(files) {
  const { owner, id } = await publish({ course: zip(files) });
  return { ...currentPackage(id).outline, findings: (await courseOfProject(owner, id)).checkUp.findings };
}

test.each([
  [
    "every column, with commas inside some",
    '"System_ID","Time_Limit_Action","Command_Line","File_Name","Core_Vendor"\r\n"A1","C,N","","lesson/go on.html","a ""b"""',
  ],
  ["no quotes, and spaces after commas", "\nSYSTEM_ID, FILE_NAME\n\nA1, lesson/go on.html\n"],
  ["spaces around quoted cells", '"system_id" , "file_name"\r"A1" , "lesson/go on.html"\r'],
  ["a spreadsheet's semicolons", "\uFEFFsystem_id;file_name\r\nA1;lesson/go on.html\r\n;\r\n"],
  ["UTF-16", Buffer.from(`\uFEFF${units("lesson/go on.html")}`, "utf16le")],
  ["a Windows path in other letter case", units("Lesson\\GO ON.html")],
  ["the address that it had on a server", units("https://lms.example.com/courses/7/lesson/go%20on.html")],
])("an .au file with %s names the launch page", async (_what, text) => {
  expect(await read(within("Out/", { ...PAGES, "Kettle.AU": text }))).toMatchObject({
    standard: "web",
    parts: [{ path: "lesson/go on.html", suffix: "" }],
    findings: [],
  });
});

test("units take their order, titles and parameters from the files beside them", async () => {
  const course = await read({
    "a.html": OK_PAGE,
    "b.html": OK_PAGE,
    "k.au": "system_id,file_name,web_launch\nA1,a.html,\nA2,b.html?lang=en,unit=2",
    "k.crs": "[Course]\r\nCOURSE_TITLE = Kettle safety\r\n",
    "k.cst": "block,member,member\nB1,a2,B1\nROOT,B1,A1",
    "k.des": 'system_id,title\nA1,Quiz\nA2,"Fill, then boil"\nB1,Basics',
  });
  expect(course).toMatchObject({
    title: "Kettle safety",
    parts: [
      { path: "b.html", suffix: "?lang=en&unit=2", title: "Fill, then boil", section: "Basics" },
      { path: "a.html", title: "Quiz" },
    ],
    repairs: [expect.stringMatching(/AICC.*without tracking/)],
  });
});

test("Rustici's driver is told that there is no LMS to call", async () => {
  const course = await read({ "k.au": units("index_lms.html"), "index_lms.html": OK_PAGE, "lms/API.js": "" });
  expect(course.parts).toMatchObject([{ path: "index_lms.html", suffix: "?StandAlone=true" }]);
});

test("a SCORM manifest wins, since it can be tracked", async () => {
  const files = { ...PAGES, "k.au": units("gone.html"), "imsmanifest.xml": scormManifest(), "start.html": OK_PAGE };
  expect(await read(files)).toMatchObject({ standard: "scorm12", parts: [{ path: "start.html" }], findings: [] });
});

test("a sound named .au is no manifest, and a damaged table is reported", async () => {
  expect((await read({ "index.html": OK_PAGE, "ding.au": ".snd\0\0\0\x18" })).findings).toEqual([]);
  expect((await read({ "index.html": OK_PAGE, "k.au": '"file_name\n"', "k.crs": "" })).findings).toMatchObject([
    { kind: "manifest", items: ["k.au (empty or damaged)"] },
  ]);
});

test("a package that only points to a vendor's server is refused with the address", async () => {
  const refusal = await refusalOf(() => read({ "k.au": units("https://vendor.example/launch?id=7"), "k.crs": "" }));
  expect(refusal.message).toMatch(/hosted elsewhere.*vendor\.example/);
});
