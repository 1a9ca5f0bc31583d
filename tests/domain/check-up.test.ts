import { expect, test } from "vitest";
import { courseOfProject } from "~/domain/projects/course.server";
import { refusalOf } from "../support/domain";
import { h5pFiles, OK_PAGE, scormManifest, storylineFiles, within } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish, uploadCourse } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();
const page = (markup) => ({ "index.html": OK_PAGE + markup });

async function checkUp(files) {
  const { owner, id } = await publish({ course: zip(files) });
  return (await courseOfProject(owner, id)).checkUp;
}

const listing = (...names) =>
  scormManifest({
    resources: `<resource identifier="r" href="index.html">${names.map((name) => `<file href="${name}"/>`).join("")}</resource>`,
  });

test.each([
  [
    "missing",
    ["a.js", "my clip.mp3"],
    { ...page('<script src="a.js?v=2"></script>'), "imsmanifest.xml": listing("my%20clip.mp3") },
  ],
  [
    "missing",
    ["file:///C:/a.png", "b.png", "c.png", "aid.pdf"],
    page('<img src="file:///C:/a.png" srcset="b.png 2x"><p style="background:url(c.png)"><a href="aid.pdf">Aid</a>'),
  ],
  [
    "expiry",
    ["assets/js/CPM.js (2022-06-03)"],
    { ...page(""), "assets/js/CPM.js": "{peon:true,pems:'',pey:2022,pem:6,ped:3}" },
  ],
  [
    "insecure",
    ["http://a.example.com", "http://b.example.com"],
    {
      ...page('<iframe src="a.html"></iframe><a href="b.html">Next</a>'),
      "a.html": '<img src="http://a.example.com/a.png"><a href="index.html">Back</a>',
      "b.html": '<iframe src="http://b.example.com/"></iframe>',
    },
  ],
  [
    "credentials",
    ["a.js"],
    { ...page(""), "a.js": 'lrsUrl = "https://lrs.acme.test/"; auth = btoa("key" + ":" + "s3cr3t")' },
  ],
  ["driver", ["index.html"], page('<script>x = {"loadOnlyInLms":true}</script>')],
  ["flash", ["a.swf"], { ...page('<embed src="a.swf">'), "a.swf": "FWS" }],
  ["insecure", ["http://cdn.example.com"], page('<script src="http://cdn.example.com/a.js"></script>')],
  [
    "outside",
    ["cdn.example.com", "fonts.example.com"],
    {
      ...page('<link rel=stylesheet href=a.css><script>load("//cdn.example.com/p.js")</script>'),
      "a.css": "@import 'https://fonts.example.com/f';",
    },
  ],
  ["heavy", ["a.png (5 MB)"], { ...page(""), "a.png": Buffer.alloc(5 * 2 ** 20) }],
  ["captions", ["a.mp4"], { ...page('<video src="a.mp4"></video>'), "a.mp4": "video", "other.vtt": "WEBVTT" }],
  ["email", ["a@example.com"], storylineFiles({ "meta.xml": '<meta><author email="a@example.com"/></meta>' })],
  [
    "credentials",
    ["lrs.json"],
    { ...page(""), "lrs.json": '{"_endpoint":"https://lrs.acme.test/x","_password":"s3cr3tkey"}' },
  ],
  ["sources", ["src/Course.story"], { ...page(""), "src/Course.story": "x" }],
])("the check-up finds %s, and nothing else", async (kind, items, files) => {
  expect((await checkUp(files)).findings).toMatchObject([{ kind, items, advice: expect.stringMatching(/\w+\.$/) }]);
});

test.each([
  ["Storyline", storylineFiles({ "story.swf": "FWS" })],
  ["H5P", h5pFiles()],
  [
    "Captivate",
    {
      ...page('<script>if( window.CPVimeoAPINeeded ) { tag.src = "https://player.vimeo.com/api/player.js"; }</script>'),
      "assets/js/CPM.js": "{peon:false}",
    },
  ],
  ["a page with a base", { ...page('<base href="app/"><script src="a.js"></script>'), "app/a.js": "x" }],
  [
    "a script's comments and file names",
    {
      ...page('<script>/* load("http://example.com/a.js") */ a.download = "me.webm"; play(folder + "a.mp4")</script>'),
      "media/a.mp4": "video",
      "media/a.vtt": "WEBVTT",
    },
  ],
  [
    "a silent background with a Flash fallback",
    {
      ...page('<video autoplay muted src="a.mp4"><object data="a.swf"></object></video>'),
      "a.mp4": "video",
      "a.swf": "FWS",
    },
  ],
  [
    "a page with links, captions and other letter case",
    {
      ...page(
        '<a href="http://example.com">a</a><svg xmlns="http://www.w3.org/2000/svg"/><img src="/IMG/A.png"><img src="data:,"><video src="a.mp4"><track src="a.vtt"></video>',
      ),
      "imsmanifest.xml": listing("img\\a.png", "ims_xml.xsd", "Thumbs.db"),
      "img/a.png": "x",
      "a.mp4": "video",
      "a.vtt": "WEBVTT",
    },
  ],
])("%s raises no false alarm", async (_name, files) => {
  expect((await checkUp(files)).findings).toEqual([]);
});

test("repairs are told", async () => {
  const inner = zip(within("Output/", { ...page(""), ".DS_Store": "" }));
  expect((await checkUp({ "inner.zip": inner })).repairs.join(" ")).toMatch(/inner\.zip.*Output.*system files/);
});

test("H5P without its libraries is refused with their names", async () => {
  const { owner, id } = await publish();
  const needsMore = JSON.stringify({
    preloadedDependencies: [{ machineName: "H5P.Lid", majorVersion: "2", minorVersion: "10" }],
  });
  const refusal = async (more) =>
    (await refusalOf(() => uploadCourse(owner, id, zip(h5pFiles(more)), "a.h5p"))).message;
  expect(await refusal({ "H5P.Kettle-1.0/library.json": needsMore })).toContain("“H5P.Lid 2.10”");
  expect(await refusal({ "h5p.json": "{" })).toContain("h5p.json is damaged");
});

test.each([
  ["", "it is empty"],
  ['{"mainLibrary":"H5P.Kettle",}', "it is not valid JSON"],
  ["null", "it does not name the content's main library"],
  [
    '{"mainLibrary":"H5P.Kettle","preloadedDependencies":[{"machineName":"H5P.Kettle","majorVersion":null,"minorVersion":0}]}',
    "it gives no version number for “H5P.Kettle”",
  ],
])("an h5p.json of %j is refused because %s", async (text, cause) => {
  const refusal = await refusalOf(() => publish({ course: zip(h5pFiles({ "h5p.json": text })) }));
  expect(refusal.message).toContain(cause);
});

const units = (count) => `<au id="a"><url>index.html</url></au>`.repeat(count);
const structure = (body) => `<courseStructure>${body}</courseStructure>`;

test.each([
  ["imsmanifest.xml", "empty or damaged", ""],
  ["cmi5.xml", "empty or damaged", "<html><p>Access denied"],
  ["tincan.xml", "empty or damaged", "\0\0\0\0"],
  ["cmi5.xml", "past the limit of 500 parts", structure(units(501))],
  ["cmi5.xml", "past the limit of 4 MB", structure(`<!--${" ".repeat(4 * 2 ** 20)}-->${units(1)}`)],
  ["cmi5.xml", "past the limit of 200 levels or 200,000 tags", structure("<block>".repeat(201) + units(1))],
])("a %s that is %s is a problem, and no repair", async (name, fault, text) => {
  expect(await checkUp({ ...page(""), [name]: text })).toMatchObject({
    findings: [{ kind: "manifest", level: "problem", items: [`${name} (${fault})`] }],
    repairs: [],
  });
});
