import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { serveExport } from "~/content-host/exports";
import { getAccount } from "~/domain/accounts/records.server";
import { projectsOf } from "~/domain/projects/listing.server";
import { ALL_PHASES } from "~/domain/projects/process";
import { findProject } from "~/domain/projects/records.server";
import { withText, writeText } from "~/domain/projects/text.server";
import { ARCHIVE_UPLOAD } from "~/domain/transfer/archive-upload.server";
import { dataExport } from "~/domain/transfer/exporting.server";
import { importArchive } from "~/domain/transfer/importing.server";
import { siteExportSummary } from "~/domain/transfer/portability.server";
import { siteExport } from "~/static-site/site";
import { archiveOf } from "../support/archives";
import { changeSettings, newAdmin, newMember, newProject, ownProjectViews, refusalOf } from "../support/domain";
import { storedFiles } from "../support/files";
import { OK_PAGE, plainCourse } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish, withHeld } from "../support/uploads";
import { zip } from "../support/zip";

const site = siteForEachTest();
const accountOf = (viewer) => getAccount(viewer.member.id);
const upload = (heir, bytes) =>
  withHeld(heir, ARCHIVE_UPLOAD, new File([bytes], "data.zip"), (id) => importArchive(heir, id));

test.each([
  ['<img src="Photo (1).PNG">', "Photo (1).png", true],
  [`<img src="Bob's.PNG">`, "Bob's.png", true],
  ["<img src=A.png>", "a.png", true],
  ['<img srcset="a.png 1x, A.png 2x">', "a.png", true],
  ["<script>fetch(`Data.json`)</script>", "data.json", true],
  ['<script><!--\nfetch("Data.json")\n//--></script>', "data.json", true],
  ['<p style="background: url(A.png)">', "a.png", true],
  ['<!-- <img src="A.png"> -->', "a.png", false],
  ['<img src="a.png" alt="A.png">', "a.png", false],
  ['<a href="guide.pdf" download="Guide.pdf">Guide</a>', "guide.pdf", false],
])("a page with %j beside %s is warned of: %s", async (markup, name, isWarned) => {
  const { owner } = await publish({ course: zip({ "index.html": OK_PAGE + markup, [name]: "" }) });
  expect((await siteExportSummary(owner.member.id)).warnings).toHaveLength(isWarned ? 1 : 0);
});

test("a site's pages are read one at a time, and not held from the start", async () => {
  const owner = newMember();
  const id = await newProject(owner, { title: "Long", content: "<p>Earlier</p>" });
  const sources = await siteExport(owner.member.id, "http://localhost");
  writeText(id, { content: "<p>Later</p>" });
  expect(sources.get("long.html").text()).toContain("<p>Later</p>");
});

test("a member's downloads of their site take turns, and hold up nobody else's", async () => {
  const download = ({ member }) => {
    const response = Object.assign(new PassThrough(), { writeHead: vi.fn() });
    const sent = serveExport({ request: { method: "GET" }, response, path: "site.zip" }, { memberId: member.id });
    return { response, sent, finish: () => Promise.all([sent, response.toArray()]) };
  };
  const owner = newMember();
  const [paused, waiting] = [download(owner), download(owner)];
  await download(newMember()).finish();
  expect(waiting.response.writeHead).not.toHaveBeenCalled();

  paused.response.destroy();
  await waiting.finish();
  expect(waiting.response.writeHead).toHaveBeenCalledWith(200, expect.anything());
});

test("an archive in format version 1 opens", async () => {
  const heir = newMember();
  const index = readFileSync("tests/fixtures/data-version-1.json");
  await upload(
    heir,
    zip({ "unzipped/coursefolio.json": index, "unzipped/c.zip": plainCourse(), "unzipped/a.pdf": "%PDF-1.4" }),
  );
  expect(accountOf(heir)).toMatchObject({ name: "Sample Designer", theme: "nocturne" });
  expect(ownProjectViews(heir)).toMatchObject([
    {
      title: "Sample",
      details: {
        role: "Writer",
        phases: { sam_design: "<p>Rounds</p>" },
        impact: { measures: [{ after: "2" }] },
        artefacts: [{ kind: "pdf" }],
        course: { standard: "web" },
      },
    },
  ]);
});

test("ids, roles, featuring, passwords and markup do not arrive", async () => {
  const [heir, theirs] = [newMember(), await publish()];
  const fields = {
    title: "A",
    id: theirs.id,
    user_id: theirs.owner.member.id,
    is_featured: true,
    password: "open sesame",
    is_password_protected: true,
    content: "<p onclick=x>Hi<script>x</script></p>",
  };
  await upload(heir, archiveOf([{ fields }], {}, { profile: { fields: { role: "admin", username: "boss" } } }));
  expect(accountOf(heir)).toMatchObject({ role: "user", username: heir.member.username });
  expect(ownProjectViews(heir)).toMatchObject([
    {
      author: { id: heir.member.id },
      isFeatured: false,
      isProtected: false,
      visibility: "draft",
      details: { content: "<p>Hi</p>" },
    },
  ]);
  expect(ownProjectViews(heir)[0].id).not.toBe(theirs.id);
});

const good = { fields: { title: "Good" }, course: { path: "good.zip" } };
const withBad = (bad, files) =>
  archiveOf([good, { fields: { title: "Bad" }, ...bad }], { "good.zip": plainCourse(), ...files });

test.each([
  [
    "a course that escapes its folder",
    withBad({ course: { path: "bad.zip" } }, { "bad.zip": zip({ "../index.html": "x" }) }),
    /In the project “Bad”/,
  ],
  ["a missing file", withBad({ image: { path: "gone.png" } }), /lacks “gone.png”/],
  ["a picture that is not one", withBad({ image: { path: "a.png" } }, { "a.png": "<svg/>" }), /Only JPG/],
  ["an artefact with nothing in it", withBad({ artefacts: [{ fields: {} }] }), /Choose a file/],
  ["a bad field", withBad({ fields: { title: "Bad", url: "javascript:x" } }), /must be a web address/],
  ["a later version", archiveOf([], {}, { version: 2 }), /format version 2/],
  ["a version in quotation marks", archiveOf([], {}, { version: "1" }), /at version. It must be a number/],
  [
    "lists nested too deep to print",
    zip({
      "coursefolio.json": `{"format":"coursefolio-data","version":1,"projects":[{"fields":{"title":"A","impact_tags":${"[".repeat(20_000)}${"]".repeat(20_000)}}}]}`,
    }),
    /Impact tags must be among/,
  ],
  ["a course for an archive", plainCourse(), /not a Coursefolio data archive/],
])("%s imports nothing, and says why", async (_name, bytes, message) => {
  const heir = newMember();
  expect((await refusalOf(() => upload(heir, bytes))).message).toMatch(message);
  expect([accountOf(heir).name, ownProjectViews(heir), storedFiles(site)]).toEqual(["", [], []]);
});

test("an import is bounded by the quota, however often it names one file", async () => {
  changeSettings(newAdmin(), { upload_limit_mb: 1, quota_mb: 2 });
  const heir = newMember();
  const refusal = async (bytes) => (await refusalOf(() => upload(heir, bytes))).message;
  const course = plainCourse({ "a.bin": Buffer.alloc(900_000) });
  expect(await refusal(archiveOf([], { big: Buffer.alloc(3e6) }))).toMatch(/unpacks to 2.9 MB/);
  expect(await refusal(archiveOf([good, good, good], { "good.zip": course }))).toMatch(/your quota is 2 MB/);
  expect([ownProjectViews(heir), storedFiles(site)]).toEqual([[], []]);
});

test("more full-length projects than one request could carry make the round trip", async () => {
  const [owner, heir] = [newMember(), newMember()];
  const long = `<p>${'"word" '.repeat(14_000).trim()}</p>`;
  const phases = Object.fromEntries(ALL_PHASES.map(({ key }) => [key, long]));
  const first = withText(findProject(await newProject(owner, { content: long, phases })));
  for (let count = 1; count < 32; count++) writeText(await newProject(owner), first);

  const index = [...(await dataExport(owner.member.id)).get("coursefolio.json").text()].join("");
  expect(index.length).toBeGreaterThan(40 * 2 ** 20);
  await upload(heir, zip({ "coursefolio.json": index }));
  expect(projectsOf(heir.member.id).map((project) => withText(project).phases)).toEqual(Array(32).fill(phases));
}, 120_000);

test("an archive may hold as many projects as a member may have", async () => {
  const heir = newMember();
  const archive = archiveOf(Array.from({ length: 1001 }, (_, n) => ({ fields: { title: `Piece ${n}` } })));
  expect((await refusalOf(() => upload(heir, archive))).message).toContain("more than 1,000 projects");
  changeSettings(newAdmin(), { project_limit: 1001 });
  expect(await upload(heir, archive)).toHaveLength(1001);
}, 120_000);

test.each(["2024-03-01T10:00:00+00:00", "2024-03-01T12:00:00.000+02:00", "2024-03-01T10:00:00Z"])(
  "a project's date may be written %s",
  async (date) => {
    const heir = newMember();
    await upload(heir, archiveOf([{ fields: { title: "A" }, created_at: date }]));
    expect(ownProjectViews(heir)[0].createdAt).toBe("2024-03-01T10:00:00.000Z");
  },
);

test.each(["utf8", "utf16le", "latin1"])("an index that was saved again as %s opens", async (encoding) => {
  const heir = newMember();
  const index = {
    format: "coursefolio-data",
    version: 1,
    profile: { fields: {} },
    projects: [{ fields: { title: "Café ’" } }],
  };
  const text = encoding === "latin1" ? JSON.stringify(index).replace("’", "\x92") : `\ufeff${JSON.stringify(index)}`;
  await upload(heir, zip({ "coursefolio.json": Buffer.from(text, encoding) }));
  expect(ownProjectViews(heir)[0].title).toBe("Café ’");
});
