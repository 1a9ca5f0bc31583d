import { readFileSync } from "node:fs";
import { ladder } from "../../samples/courses/ladder";
import { packageFiles } from "../../samples/packaging";
import {
  Client,
  courseOf,
  expect,
  expectAccessible,
  publish,
  signIn,
  stageOf,
  startSite,
  test,
  visit,
} from "../support/browser";
import { addArtefact, pdf, picture, subtitles, video } from "../support/files";
import { addedTo, libraryFiles } from "../support/h5p";
import { h5pFiles, pageRunning, plainCourse } from "../support/packages";
import { withStaticHost } from "../support/static-host";
import { unzip } from "../support/unzip";
import { zip } from "../support/zip";

const scorm = zip(packageFiles(ladder, "scorm12"));

async function finish(course) {
  const steps = [
    "Start",
    "Continue",
    "Tag it and fetch another",
    "Continue",
    "Three",
    "Continue",
    "Climb down and move the ladder",
    "Continue",
    "Tag it and take it out of use",
    "Continue",
  ];
  for (const name of steps) await course.getByRole("button", { name, exact: true }).click();
}

async function downloaded(page, name) {
  await visit(page, "/account/export");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return download.path();
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with the member's scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled, viewport: { width: 375, height: 800 } });

    test("a link is made, played, counted and revoked", async ({ page, context, browser, designer }) => {
      await publish(designer, scorm, { title: "Confidential", password: "open sesame" });
      await publish(
        designer,
        zip({ "index.html": pageRunning("document.querySelector('p').textContent = 'from ' + document.referrer") }),
        { title: "Nosy" },
      );
      await signIn(context, designer);
      await visit(page, "/account/share-links/new");
      await page.getByLabel("Label").fill("Acme");
      await page.getByLabel("Note to the reader").fill("Dear Acme,");
      for (const name of ["Confidential", "Nosy"]) await page.getByRole("checkbox", { name }).check();
      await page.getByLabel("Order of Nosy").fill("3");
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByRole("button", { name: "Create link" }).click();
      const url = await page.getByRole("textbox", { name: "Share link" }).inputValue();

      const reader = await browser.newPage({ javaScriptEnabled: true });
      await visit(reader, url);
      await expect(reader.locator(".reader-note, h3")).toHaveText(["Dear Acme,", "Confidential", "Nosy"]);
      await expect(reader.getByText("can see how often")).toBeVisible();
      await expectAccessible(reader);
      await reader.getByRole("link", { name: "Nosy" }).click();
      await reader.getByRole("button", { name: "Play course" }).click();
      await expect(courseOf(reader).locator("p")).toHaveText(/^from /);
      expect(
        await stageOf(reader)
          .locator("body")
          .evaluate(() => document.referrer + location.href),
      ).not.toContain(url.slice(-20));
      await reader.getByRole("button", { name: "Back" }).click();
      await reader.getByRole("link", { name: /More from/ }).click();
      await reader.getByRole("link", { name: "Confidential" }).click();
      await reader.getByRole("button", { name: "Play course" }).click();
      await finish(courseOf(reader));

      await expect(async () => {
        await visit(page, page.url());
        await expect(page.locator(".totals dd")).toHaveText(["1", "2", "1"], { timeout: 500 });
      }).toPass();
      await expect(page.getByRole("row", { name: /Confidential/ }).locator("td")).toHaveText(["1", "1", "1"]);
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByRole("link", { name: "Revoke this link" }).click();
      await page.getByRole("button", { name: "Confirm" }).click();
      await expect(page.getByText("The link is closed.")).toBeVisible();

      expect(
        await courseOf(reader)
          .locator("body")
          .evaluate(async () => (await fetch("course.js")).status),
      ).toBe(404);
      await reader.reload();
      await expect(reader.getByRole("heading", { level: 1 })).toHaveText("This link has closed");
      await reader.close();
    });

    test("a visitor asks for access, and is answered from the inbox", async ({ page, context, designer }) => {
      await visit(page, (await publish(designer, plainCourse(), { password: "open sesame" })).path);
      await page.getByRole("link", { name: "Ask for access" }).click();
      await page.getByLabel("Name").fill("Rae");
      await page.getByLabel("Email").fill("rae@example.com");
      await page.getByRole("button", { name: "Send Request" }).click();
      await expect(page.getByText("Your request has been sent.")).toBeVisible();

      await signIn(context, designer);
      await visit(page, "/account/inbox");
      await page.getByRole("button", { name: "Answer with a share link" }).click();
      const url = await page.getByRole("textbox", { name: "Share link for Rae" }).inputValue();
      if (javaScriptEnabled) await expectAccessible(page);
      await context.clearCookies();
      await visit(page, url);
      await page.getByRole("link", { name: "Ladder safety" }).click();
      await expect(page.getByText("Play course")).toBeVisible();
    });
  });
}

test("an exported site plays its courses from a plain server, under a sub-path", async ({
  page,
  context,
  designer,
}) => {
  const { id } = await publish(designer, scorm, { title: "Ladders" });
  await designer.submit(`/api/projects/${id}/image`, { project_image: await picture() });
  await publish(designer, zip(h5pFiles(libraryFiles("H5P.Formulas", addedTo("/hot/")))), { title: "Kettles" });
  await signIn(context, designer);
  const files = await unzip(readFileSync(await downloaded(page, "Download my site")));

  await withStaticHost(files, async (root, missing) => {
    await page.goto(`${root}index.html`);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Ladders" }).click();
    await page.getByRole("link", { name: "Play course" }).click();
    await finish(courseOf(page));
    await stageOf(page).getByRole("button", { name: "Simulate LMS" }).click();
    await expect(stageOf(page).locator(".facts")).toContainText("StatusPassedScore100%");

    await page.getByRole("link", { name: /More from/ }).click();
    await page.getByRole("link", { name: "Kettles" }).click();
    await page.getByRole("link", { name: "Play course" }).click();
    await expect(courseOf(page).getByRole("button")).toHaveText("Yes");
    const button = courseOf(page).getByRole("button");
    expect(await button.evaluate(() => window.ran)).toEqual(["H5P.Formulas-1.0"]);
    expect(missing).toEqual([]);
  });
});

test("a portfolio reads the same after export and import on another site", async ({ page, context, designer }) => {
  await designer.put("/api/profile", {
    name: "Zoë Ng",
    title: "Designer",
    bio: "Hello",
    skills: ["ADDIE"],
    theme: "editorial",
    availability: "roles",
  });
  await designer.submit("/api/profile/avatar", { avatar: await picture() });
  await designer.submit("/api/profile/resume", { resume: pdf("CV.pdf") });
  const study = {
    role: "Writer",
    process_template: "addie",
    phases: { addie_design: "<p>A <em>plan</em></p>" },
    impact_summary: "Better",
    completionRate: 92,
    measures: [{ label: "Errors", before: "4", after: "2" }],
  };
  const { id } = await publish(designer, scorm, { title: "Ladders", ...study });
  await addArtefact(designer, id, { place: "addie_design", file: await picture(), alt: "A wall", caption: "First" });
  await addArtefact(designer, id, { file: video(), captions: subtitles(), title: "Clip" });
  for (const title of ["Second", "Third"]) await designer.createProject({ title });
  await designer.submit(`/dashboard/${designer.username}`, { intent: "move", way: "lead", id });
  await signIn(context, designer);
  const archive = await downloaded(page, "Download my data");

  const asVisitor = async (site, username) => {
    await context.clearCookies();
    const read = () =>
      page
        .locator("main")
        .evaluate((main) => [
          main.textContent,
          main.parentElement.dataset.theme,
          ...[...main.querySelectorAll("img, track, [data-lead]")].map((one) => one.tagName + (one.alt ?? "")),
        ]);
    await visit(page, `${site.url}/portfolio/${username}`);
    const portfolio = await read();
    await page.getByRole("link", { name: "Ladders" }).click();
    await page.getByRole("button", { name: "Play course" }).waitFor();
    return [
      portfolio,
      (await read()).map((text) =>
        text.replace(/<iframe.*<\/iframe>/, "").replace(`${site.url}/portfolio/${username}`, ""),
      ),
    ];
  };
  const before = await asVisitor(designer.site, designer.username);

  const other = await startSite();
  try {
    const heir = await Client.member(other);
    await signIn(context, heir);
    await visit(page, `${other.url}/account/export`);
    await expectAccessible(page);
    await page.getByLabel("Data archive").setInputFiles(archive);
    await page.getByRole("button", { name: "Preview import" }).click();
    await expect(page.locator(".rows strong")).toHaveText(["Ladders", "Second", "Third"]);
    expect((await heir.get("/api/profile")).json.projects).toEqual([]);
    await page.getByRole("button", { name: "Import", exact: true }).click();
    await expect(page.getByText("Imported your profile and 3 projects.")).toBeVisible();

    expect(await asVisitor(other, heir.username)).toEqual(before);
    await page.getByRole("button", { name: "Play course" }).click();
    await expect(courseOf(page).getByRole("heading")).toHaveText("Before you climb");
    await page.goto("about:blank");
  } finally {
    await other.close();
  }
});
