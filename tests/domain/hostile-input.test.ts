import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { projectListJson } from "~/api/projects.server";
import { loginForm } from "~/domain/accounts/forms";
import { checkUpOf } from "~/domain/courses/check-up/check-up.server";
import { MAX_OUTLINE_BYTES } from "~/domain/courses/limits";
import { MAX_URL_LENGTH, PackageFiles } from "~/domain/courses/package-files.server";
import { currentPackage } from "~/domain/courses/packages.server";
import { readManifests } from "~/domain/courses/reading/manifests/index.server";
import { landingPage } from "~/domain/courses/reading/page.server";
import { parseOrRefuse } from "~/domain/fields";
import { contactForm } from "~/domain/messages/contact.server";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { projectsOf } from "~/domain/projects/listing.server";
import { db } from "~/platform/database.server";
import { checkUps } from "~/platform/schema/uploads";
import { store } from "~/platform/store/store.server";
import { normalise } from "~/platform/unicode";
import { newMember, newProject, queuedJobs, refusalOf, VISITOR } from "../support/domain";
import { OK_PAGE, plainCourse, scormManifest } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { courseFile, publish, uploadCourse } from "../support/uploads";
import { zip } from "../support/zip";

fc.configureGlobal({ seed: 20_261_226, numRuns: 60 });
siteForEachTest();

const accents = (count) => `a${"\u0301".repeat(count / 2)}${"\u0323".repeat(count / 2)}`;
const redirectTo = (...pages) => `<script>location = [${pages.map((page) => `"${page}"`)}][0]</script>`;

/** A package in memory, which counts how often its files are read. */
function filesOf(texts) {
  const all = Object.entries(texts).map(([path, text]) => ({ path, size: text.length }));
  const files = new PackageFiles("incoming/none", all);
  files.text = vi.fn(async (path) => texts[path] ?? "");
  return files;
}

test("text that is far too long is refused before it is normalised", async () => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  const long = accents(80_000);
  for (const [form, fields] of [
    [loginForm, { email_or_username: long, password: "x" }],
    [contactForm, { name: "Ana", email: "ana@example.com", message: long }],
  ]) {
    expect((await refusalOf(() => parseOrRefuse(form, fields))).message).toMatch(/must be at most/);
  }
  expect(Math.max(...normalize.mock.contexts.map((text) => text.length))).toBeLessThan(100);
});

test("no run of marks that is normalised is longer than 30, and ordinary text is normalised as ever", () => {
  const marks = fc.string({
    unit: fc.constantFrom(..."\u0301\u0323\u0334\uff9e\u{1d165}"),
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(marks, (run) => {
      const runs = normalise(`a${run}`, "NFKD").slice(1).split("\u034f");
      expect(Math.max(...runs.map((one) => [...one].length))).toBeLessThanOrEqual(30);
    }),
  );
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), (text) => normalise(text) === text.normalize()));
});

test("a manifest gives no address past the limit, however its bases and addresses are shared", async () => {
  const length = fc.constantFrom(0, 10, 1990, 100_000);
  await fc.assert(
    fc.asyncProperty(length, length, fc.integer({ min: 1, max: 600 }), async (base, href, count) => {
      const resources = `<resource identifier="r" xml:base="${"b".repeat(base)}" href="start.html?${"h".repeat(href)}">${'<file href="f.js"/>'.repeat(count)}</resource>`;
      const xml = scormManifest({ resources, items: '<item identifierref="r"/>'.repeat(count) });
      const [{ parts, files }] = await readManifests(filesOf({ "imsmanifest.xml": xml }), "");
      for (const url of [...files, ...parts.map((part) => part.url)])
        expect(url.length).toBeLessThanOrEqual(MAX_URL_LENGTH);
      expect(parts.length > 0).toBe(base + href < 1900);
    }),
  );
});

test("items that share one long address make no large row", async () => {
  const withHref = (length) =>
    zip({
      "start.html": OK_PAGE,
      "imsmanifest.xml": scormManifest({
        items: '<item identifierref="r"/>'.repeat(500),
        resources: `<resource identifier="r" href="start.html?${"x".repeat(length)}"/>`,
      }),
    });
  const { owner, id } = await publish({ course: withHref(100_000) });
  expect(JSON.stringify(currentPackage(id).outline).length).toBeLessThan(MAX_OUTLINE_BYTES / 100);
  expect((await checkUpOf(currentPackage(id))).findings[0].items[0]).toContain("2,000 characters in an address");
  expect((await refusalOf(() => uploadCourse(owner, id, withHref(1900)))).message).toContain("more than 256 KB");
});

test("pages that redirect in any pattern are each read once at most", async () => {
  const targets = fc.array(fc.nat(29), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.array(targets, { minLength: 2, maxLength: 30 }), async (graph) => {
      const pages = graph.map((next, n) => [`${n}.html`, redirectTo(...next.map((to) => `${to}.html`))]);
      const files = filesOf(Object.fromEntries(pages));
      await landingPage(files, "0.html");
      const read = files.text.mock.calls.map(([path]) => path);
      expect(read).toEqual([...new Set(read)]);
      expect(read.length).toBeLessThanOrEqual(12);
    }),
  );
});

test("the check-up reads past a long srcset and blank lines, and is made once", async () => {
  const page = `<img srcset="${",".repeat(400_000)}"><script>${"\n".repeat(31_000)}</script><img src="gone.png">`;
  const { id } = await publish({ course: plainCourse({ "index.html": page }) });
  const { findings } = await checkUpOf(currentPackage(id));
  expect(findings.map(({ items }) => items)).toEqual([["gone.png"]]);

  db()
    .update(checkUps)
    .set({ result: { findings: [], mark: "stored" } })
    .run();
  expect(await checkUpOf(currentPackage(id))).toMatchObject({ mark: "stored" });
});

test("rich text with a long list is kept, and one with endless open tags is refused", async () => {
  const owner = newMember();
  await newProject(owner, { content: `<ul>${"<li>a</li>".repeat(9900)}</ul>` });
  const refusal = await refusalOf(() => newProject(owner, { content: `<p>${"<b>".repeat(50_000)}x` }));
  expect(refusal.message).toContain("more formatting than can be read");
});

test("rich text is refused if it would be too long when it is next saved", async () => {
  const refusal = await refusalOf(() =>
    newProject(newMember(), { content: `<p>${"a&#x344;".repeat(45_000)}${"&#x958;".repeat(9000)}</p>` }),
  );
  expect(refusal.message).toContain("Content is too long");
});

test("a list of full-length projects is abridged, and says so", async () => {
  const owner = newMember();
  const long = `<p>${"word ".repeat(19_000)}</p>`;
  for (let count = 0; count < 10; count++)
    await newProject(owner, { content: long, process_details: long, impact_summary: long });
  const list = await projectListJson(VISITOR, projectsOf(owner.member.id));
  expect(list.map((one) => one.is_abridged)).toEqual([...Array(7).fill(false), true, true, true]);
  expect([list[0].content.length, list[9].content, list[9].title]).toEqual([long.length, undefined, "Ladder safety"]);
});

test("only a change that search shows has a member's projects indexed again", async () => {
  const owner = newMember();
  const reindexings = () => queuedJobs().filter(({ kind }) => kind === "reindex-member").length;
  updateProfile(owner, { theme: "nocturne", bio: "New" });
  expect(reindexings()).toBe(0);
  updateProfile(owner, { name: "Ana" });
  expect(reindexings()).toBe(1);
});

test("names that Windows or macOS cannot store are kept under others, and still found", async () => {
  const names = ["what?.js", "a*b.js", "c:d.js", "Page.js", "page.js", "Dir/x.js", "dir/y.js", "aux.js", "dot./z.js"];
  const { id } = await publish({ course: plainCourse(Object.fromEntries(names.map((name) => [name, name]))) });
  for (const name of names) expect(await courseFile(id, name)).toBe(name);

  const onDisk = await store.list(`packages/${currentPackage(id).id}/files`);
  expect(onDisk.filter((key) => /[?*:]|aux|\.\//.test(key))).toEqual([]);
  expect(new Set(onDisk.map((key) => key.toLowerCase())).size).toBe(names.length + 2);
});
