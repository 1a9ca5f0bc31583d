import {
  Client,
  expect,
  fileOf,
  openSection,
  PASSWORD,
  settled,
  signIn,
  startSite,
  test,
  visit,
} from "../support/browser";
import { picture } from "../support/files";
import { plainCourse } from "../support/packages";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const storageOf = (page) => page.evaluate(() => JSON.stringify(localStorage));

async function nextAndBack(page) {
  await press(page, "Next");
  await page.waitForURL(/tools/);
  await press(page, "Back");
}

test("a server fault, or a deleted record, leaves the form with the right banner", async ({
  page,
  context,
  problems,
}) => {
  const site = await startSite();
  try {
    const [admin, member] = [await Client.admin(site), await Client.member(site)];
    await signIn(context, admin);
    await visit(page, `${site.url}/admin/users?edit=${member.id}`);
    await page.getByLabel("Bio").fill("Kept");
    await page.route("**/*.data*", (route) => route.fulfill({ status: 502, body: "Bad gateway" }), { times: 1 });
    await press(page, "Save");
    await expect(page.getByRole("alert")).toContainText("Failed to update user. Please try again.");

    await admin.delete(`/api/users/${member.id}`);
    await press(page, "Save");
    await expect(page.getByRole("alert")).toContainText("It may have been deleted");
    await expect(page.getByLabel("Bio")).toHaveValue("Kept");

    await page.route("**/*.data*", (route) => route.abort());
    await page.getByRole("link", { name: "Content Management" }).click();
    await expect(page.getByRole("alert")).toContainText("Failed to load content. Please try again.");
    problems.splice(0);
  } finally {
    await site.close();
  }
});

for (const leave of ["Discard them", "Cancel", "typing"]) {
  test(`${leave} in a second tab leaves the first one's draft`, async ({ page, context, designer }) => {
    await signIn(context, designer);
    await visit(page, "/project/create");
    await page.getByLabel("Description").fill("First tab");
    await expect.poll(() => storageOf(page)).toContain("First tab");

    const second = await context.newPage();
    await visit(second, "/project/create");
    await expect(second.getByLabel("Description")).toHaveValue("First tab");
    if (leave === "typing") {
      await second.getByLabel("Description").fill("Second tab");
      await expect.poll(() => storageOf(second)).toContain("Second tab");
    } else await second.getByText(leave, { exact: true }).click();

    await page.reload();
    await expect(page.getByLabel("Description")).toHaveValue("First tab");
  });
}

test("a restored draft has its uploads, or says that they have gone", async ({ page, context, designer }) => {
  await signIn(context, designer);
  await visit(page, "/project/create");
  await page.getByLabel("Course package").setInputFiles(fileOf("good.zip", plainCourse()));
  await openSection(page, "Cover");
  await page.getByLabel("Image file").setInputFiles(fileOf("cover.png", await (await picture()).arrayBuffer()));
  await expect
    .poll(() => storageOf(page))
    .toMatch(/course_zip_held.*project_image_held|project_image_held.*course_zip_held/);
  // Another tab puts the cover to use, so it is no longer waiting.
  await designer.createProject({ project_image_held: await page.locator("[name=project_image_held]").inputValue() });

  await visit(page, "/project/create");
  await expect(page.getByText("good.zip")).toBeVisible();
  await openSection(page, "Cover");
  await expect(page.getByText("is no longer here. Choose it again.")).toBeVisible();

  await openSection(page, "The work");
  await page.getByLabel("Course package").setInputFiles(fileOf("bad.zip", "not a zip"));
  await expect(page.getByText("“good.zip” is still chosen.")).toBeVisible();
  await press(page, "Create Project");
  await expect(page.getByText("Project created.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Play course" })).toBeVisible();
});

test("an autosave is tried again, gives its reason, and never conflicts with itself", async ({
  page,
  context,
  designer,
  problems,
}) => {
  await signIn(context, designer);
  await visit(page, "/wizard/process");
  const answer = page.getByLabel("Your process");
  await context.setOffline(true);
  await answer.fill("Offline  ");
  await expect(page.getByText("Not saved yet. The site cannot be reached")).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText("Draft saved")).toBeVisible();

  await answer.fill("x".repeat(5001));
  await expect(page.getByText("Not saved yet. Process must be at most 5,000 characters long.")).toBeVisible();
  await answer.fill("");
  await press(page, "Next");
  await expect(page).toHaveURL(/impact/);
  await visit(page, "/wizard/process");
  await expect(answer).toHaveValue("");
  problems.splice(0);
});

test("the password gate keeps the hash, and adds no Back step", async ({ page, designer }) => {
  const id = await designer.createProject({ password: PASSWORD, impact_summary: "It worked." });
  await visit(page, `/project/${id}#impact`);
  const steps = await page.evaluate(() => history.length);
  for (const password of ["wrong", "also wrong", PASSWORD]) {
    await page.getByLabel("Password", { exact: true }).fill(password);
    await Promise.all([page.waitForResponse(/\.data/), press(page, "View Project")]);
  }
  await expect(page.getByRole("tab", { name: "Impact" })).toHaveAttribute("aria-selected", "true");
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });
    test.beforeEach(({ context, designer }) => signIn(context, designer));

    test("saving untouched forms undoes nothing that was saved since", async ({ page, designer }) => {
      const old = {
        content: "<p>Old <strong>words</strong></p><ul><li>a</li></ul>",
        tags: ["SAM", "ADDIE"],
        description: "One\ntwo",
      };
      const id = await designer.createProject(old);
      await designer.uploadCourse(id, plainCourse({ "b.html": "<p>b" }));
      await visit(page, `/project/edit/${id}`);
      const newer = { content: "<p>New</p>", tags: ["Agile"], description: "Three", visibility: "unlisted" };
      await designer.put(`/api/projects/${id}`, { ...newer, password: "secret", launch_page: "b.html" });
      await openSection(page, "Details");
      await page.getByLabel("Your role").fill("Writer");
      await press(page, "Save Changes");
      await expect(page.getByText("Project updated.")).toBeVisible();
      expect((await designer.get(`/api/projects/${id}`)).json).toMatchObject({
        ...newer,
        role: "Writer",
        is_password_protected: true,
        course: { launch_url: expect.stringContaining("b.html") },
      });

      await visit(page, "/wizard/about");
      await designer.submit("/wizard/about", { name: "Maya", professional_title: "Designer", go: "later" });
      await press(page, "Finish later");
      await expect(page.getByText("Your answers are saved.")).toBeVisible();
      await visit(page, "/wizard/about");
      await expect(page.getByLabel("Full Name")).toHaveValue("Maya");
    });

    test("removing the wizard's file while choosing another keeps the new one", async ({ page, designer }) => {
      await designer.submit("/wizard/work-sample", { course_zip: new File([plainCourse()], "old.zip") });
      await visit(page, "/wizard/work-sample");
      await page.getByLabel("Remove this file").check();
      await page.getByLabel("Course package").setInputFiles(fileOf("new.zip", plainCourse()));
      if (javaScriptEnabled) await expect(page.getByText("new.zip")).toBeVisible();
      await nextAndBack(page);
      await expect(page.getByText("new.zip")).toBeVisible();

      await settled(page);
      await page.getByLabel("Remove this file").check();
      await nextAndBack(page);
      await expect(page.getByLabel("Course package")).toBeAttached();
      await expect(page.getByText("new.zip")).toHaveCount(0);
    });
  });
}
