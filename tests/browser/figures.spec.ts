import { expect, expectAccessible, openSection, settled, signIn, test, visit } from "../support/browser";

const SAVING = {
  impact_summary: "Less.",
  measures: [{ name: "costReduced", before: "$50,000", after: "$45,000" }],
};

test.beforeEach(({ context, designer }) => signIn(context, designer));

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });

    test("the form shows a figure as a visitor sees it", async ({ page, designer }) => {
      const id = await designer.createProject(SAVING);
      const headline = page.locator(".figures dt + dd");
      await visit(page, `/project/edit/${id}`);
      await openSection(page, "Impact");
      await expect(headline).toHaveText("$5,000");
      await page.locator("[name=costReduced_after]").fill("$60,000");
      await expect(headline).toHaveText(javaScriptEnabled ? "$50,000 → $60,000" : "$5,000");
      if (javaScriptEnabled) await expectAccessible(page);
      await openSection(page, "The work");
      await page.getByLabel("Title", { exact: true }).press("Enter");
      await page.waitForURL(`/project/${id}`);
      await expect(headline).toHaveText("$50,000 → $60,000");
    });
  });
}

test("the editor links an email address, and the picker shows what Enter adds", async ({ page, designer }) => {
  await visit(page, `/project/edit/${await designer.createProject()}`);
  await openSection(page, "Write-up");
  page.once("dialog", (dialog) => dialog.accept("ana@example.com"));
  await page.locator(".editor").first().getByRole("button", { name: "Link", exact: true }).click();
  await expect(page.locator(".editor a")).toHaveAttribute("href", "mailto:ana@example.com");

  await openSection(page, "Details");
  const tags = page.getByRole("combobox", { name: "Tags" });
  await tags.pressSequentially("Video");
  await expect(page.locator(".picker-menu li")).toHaveText([
    /^Video Production.*Enter/,
    "Add “Video”",
    "Interactive Video",
  ]);
  await tags.press("Enter");
  await expect(page.getByRole("button", { name: "Remove Video Production" })).toBeVisible();
});

test("#process opens at its start, and phases keep their numbers", async ({ page, designer }) => {
  const long = "<p>Words.</p>".repeat(80);
  const phases = { addie_analyze: long, addie_evaluate: long };
  const id = await designer.createProject({ content: long, process_template: "addie", phases });
  await page.goto(`/project/${id}#process`);
  await settled(page);
  await expect(page.getByRole("tab", { name: "Process", selected: true })).toBeInViewport();
  await expect(page.getByRole("heading", { name: "Analyze" })).toBeInViewport();
  await expect(page.locator(".phases > li").last()).toHaveCSS("counter-set", "phase 5");
});
