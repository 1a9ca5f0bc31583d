import {
  Client,
  courseOf,
  expect,
  expectAccessible,
  openSection,
  PASSWORD,
  settled,
  signIn,
  stageOf,
  test,
  visit,
} from "../support/browser";
import { addArtefact, pdf, picture } from "../support/files";

const editor = (page, name) => page.getByRole("textbox", { name, exact: true });

test("a newcomer reaches the LMS panel in one click, and every sample course plays", async ({ page }) => {
  await visit(page, "/");
  await page.getByRole("link", { name: "Play a sample course" }).click();
  await expect(stageOf(page).getByText("In progress")).toBeVisible();
  for (const path of ["tomas/refund", "mei/invoice"]) {
    await page.goto(`/examples/${path}?play=lms`);
    await courseOf(page).getByRole("button", { name: "Start" }).click();
    await expect(stageOf(page).locator(".facts")).toContainText("Three");
  }
});

for (const theme of ["studio", "editorial", "nocturne"]) {
  test(`${theme} is accessible at 320 px, with rich content and with long titles`, async ({ page, designer }) => {
    await designer.put("/api/profile", {
      theme,
      name: "Wolfeschlegelsteinhausenbergerdorff ".repeat(2),
      availability: "both",
    });
    const id = await designer.createProject({ title: "Long".repeat(50) });
    await addArtefact(designer, id, { file: pdf() });
    await addArtefact(designer, id, { file: await picture(), alt: "A wall" });
    await page.setViewportSize({ width: 320, height: 640 });
    const samples = ["", "/ladders", "/ladders#process", "/ladders#impact"].map((path) =>
      `/examples/amara${path}`.replace(/#|$/, `?theme=${theme}$&`),
    );
    for (const path of [...samples, `/portfolio/${designer.username}`, `/project/${id}`]) {
      await visit(page, path);
      await expectAccessible(page);
    }
  });
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });
    test.beforeEach(({ context, designer }) => signIn(context, designer));

    test("a case study is written with a template, a metric and an artefact", async ({ page }) => {
      await visit(page, "/project/create");
      await page.getByLabel("Title", { exact: true }).fill("Kettle safety");
      await openSection(page, "Details");
      await page.getByLabel("Your role").fill("Sole designer");
      await openSection(page, "Process");
      await page.getByRole("radio", { name: "ADDIE" }).check();
      await editor(page, "Analyze").fill("I watched people.");
      await page.getByRole("radio", { name: "SAM" }).check();
      await page.getByRole("radio", { name: "ADDIE" }).check();
      await openSection(page, "Impact");
      await editor(page, "Impact summary").fill("Fewer scalds.");
      await page.getByText("Add a metric of your own").click();
      const metric = page.getByRole("group", { name: "Your metric 1" });
      for (const [label, text] of Object.entries({ "What was counted": "Scalds", Before: "20", After: "5" }))
        await metric.getByLabel(label).fill(text);
      await openSection(page, "The work");
      await page.getByRole("button", { name: "Add artefacts" }).click();

      await page.getByRole("link", { name: "Add to Process: Analyze" }).click();
      await page.getByLabel("Or a link").fill("example.com/survey");
      await page.getByLabel("Show it as a plain link").check();
      await page.getByRole("button", { name: "Save artefact" }).click();
      await expect(page.getByText("Artefact added.")).toBeVisible();
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByRole("link", { name: "View project" }).click();
      await expect(page.locator(".role-and-result")).toContainText("RoleSole designer");
      await expect(page.locator(".phases > li")).toContainText("AnalyzeI watched people.example.com");
      await expect(page.locator(".bar span").last()).toHaveAttribute("style", /width: ?25%/);
    });

    test("the portfolio is ordered, themed and seen as a visitor", async ({ page, designer }) => {
      for (const title of ["One", "Two", "Three"]) await designer.createProject({ title });
      await visit(page, `/dashboard/${designer.username}`);
      if (javaScriptEnabled) await expectAccessible(page);
      await expect(page.getByRole("link", { name: "Upload your resume" })).toBeVisible();
      await page.getByRole("button", { name: "Move Two up" }).click();
      await expect(page.locator(".rows a")).toHaveText(["Two", "Three", "One"]);
      await page.getByRole("button", { name: "Make lead: One" }).click();
      await expect(page.locator(".rows a")).toHaveText(["One", "Two", "Three"]);
      await page.getByRole("radio", { name: "Nocturne" }).check();
      await page.getByLabel("Availability").selectOption("freelance");
      await page.getByRole("button", { name: "Save Portfolio" }).click();
      await expect(page.getByText("Portfolio updated.")).toBeVisible();

      await page.getByRole("link", { name: "View as a visitor" }).click();
      await expect(page.locator(".site[data-theme=nocturne] h3")).toHaveText(["One", "Two", "Three"]);
      await expect(page.getByText("Available for freelance work")).toBeVisible();
      await expect(page.getByText("Write your bio")).toHaveCount(0);
    });

    test("two tabs do not silently overwrite each other", async ({ page, designer }) => {
      const id = await designer.createProject();
      await visit(page, `/project/edit/${id}`);
      await designer.put(`/api/projects/${id}`, { description: "From elsewhere" });
      await page.getByLabel("Description").fill("From here");
      await page.getByRole("button", { name: "Save Changes" }).click();
      await expect(page.getByRole("alert").first()).toContainText("saved somewhere else");
      await expect(page.getByLabel("Description")).toHaveValue("From here");
      expect((await designer.get(`/api/projects/${id}`)).json.description).toBe("From elsewhere");

      await page.getByLabel("Replace the saved version with mine").check();
      await page.getByRole("button", { name: "Save Changes" }).click();
      await expect(page.locator(".lead")).toHaveText("From here");
      await visit(page, `/project/edit/${id}`);
      await expect(page.getByText("unsaved changes")).toHaveCount(0);
    });

    test("writing survives an expired session", async ({ page, context, site, designer }) => {
      await visit(page, `/project/edit/${await designer.createProject()}`);
      await openSection(page, "Write-up");
      await editor(page, "Content").fill("An evening's work.");
      await designer.post("/logout");
      await page.getByRole("button", { name: "Save Changes" }).click();
      await expect(page.getByRole("heading", { name: "Your session has ended" })).toBeVisible();

      const again = new Client(site);
      await again.post("/api/login", { email_or_username: designer.username, password: PASSWORD });
      await signIn(context, again);
      await page.getByRole("button", { name: javaScriptEnabled ? "Save Changes" : "Save my writing" }).click();
      await expect(page.locator("#project .prose")).toHaveText("An evening's work.");
      if (javaScriptEnabled) expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("evening");
    });
  });
}

test("unsaved writing survives a closed tab, until it is saved or discarded", async ({ context, designer }) => {
  await signIn(context, designer);
  const path = `/project/edit/${await designer.createProject({ client: "Acme", tags: ["ADDIE"] })}`;
  const first = await context.newPage();
  await visit(first, path);
  await openSection(first, "Write-up");
  await first.locator(".editor #content").fill("Half a thought");
  await openSection(first, "Details");
  await first.getByLabel("Your role").fill("Writer");
  await openSection(first, "Who can see it");
  await first.getByRole("radio", { name: "Unlisted" }).check();
  await expect.poll(() => first.evaluate(() => JSON.stringify(localStorage))).toContain("unlisted");
  await first.close();

  const page = await context.newPage();
  await visit(page, path);
  await openSection(page, "Write-up");
  await expect(page.locator(".editor #content")).toHaveText("Half a thought");
  await openSection(page, "Details");
  await expect(page.getByLabel("Client", { exact: true })).toHaveValue("Acme");
  await openSection(page, "Who can see it");
  await expect(page.getByRole("radio", { name: "Unlisted" })).toBeChecked();
  await page.getByRole("button", { name: "Discard them" }).click();
  await openSection(page, "Details");
  await expect(page.getByLabel("Your role")).toHaveValue("");
  await page.reload();
  await settled(page);
  await expect(page.getByText("unsaved changes")).toHaveCount(0);
});

test("saving in one tab keeps what was typed in another", async ({ context, designer }) => {
  await signIn(context, designer);
  const path = `/project/edit/${await designer.createProject()}`;
  const [first, second] = [await context.newPage(), await context.newPage()];
  for (const tab of [first, second]) await visit(tab, path);
  await second.getByLabel("Description").fill("Half a thought");
  await expect.poll(() => second.evaluate(() => JSON.stringify(localStorage))).toContain("Half");
  await openSection(first, "Details");
  await first.getByLabel("Your role").fill("Writer");
  await first.getByRole("button", { name: "Save Changes" }).click();
  await expect(first.locator(".role-and-result")).toContainText("Writer");
  await second.close();

  await visit(first, path);
  await expect(first.getByLabel("Description")).toHaveValue("Half a thought");
  await openSection(first, "Details");
  await expect(first.getByLabel("Your role")).toHaveValue("Writer");
});

test("a long figure is not broken across lines in any theme", async ({ page, designer }) => {
  const id = await designer.createProject();
  const figures = { timeSaved: "1 200 000", costReduced: "$1,250,000/year", engagementIncrease: "€20,000,000" };
  await designer.submit(`/project/edit/${id}`, {
    title: "Sums",
    impact_summary: "Less.",
    completionRate: "100",
    ...figures,
  });
  for (const theme of ["studio", "editorial", "nocturne"]) {
    await designer.put("/api/profile", { theme });
    await visit(page, `/project/${id}`);
    await page.getByRole("tab", { name: "Impact" }).click();
    const lines = await page
      .locator(".figures dt + dd")
      .evaluateAll((all) =>
        all.map((one) => Math.round(one.clientHeight / parseFloat(getComputedStyle(one).lineHeight))),
      );
    expect(lines).toEqual([1, 1, 1, 1]);
  }
});

test("a failed sample course can be tried again", async ({ page }) => {
  await page.goto("/examples/amara/ladders?play=lms");
  const press = (name) => courseOf(page).getByRole("button", { name }).click();
  for (const name of ["Start", "Continue", "Tag it", "Continue"]) await press(name);
  for (let question = 0; question < 3; question++) {
    await courseOf(page).locator(".option").first().click();
    await press("Continue");
  }
  await press("Try the questions again");
  await expect(courseOf(page).locator(".option").first()).toBeVisible();
});
