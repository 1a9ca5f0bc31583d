import { expect, fileOf, openSection, PASSWORD, settled, test, visit } from "../support/browser";
import { plainCourse } from "../support/packages";

for (const scripts of [true, false]) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts, viewport: { width: scripts ? 1280 : 375, height: 800 } });

    test("register, wizard, edit, search, and view as a visitor", async ({ page }) => {
      const [username, title] = scripts ? ["ines", "Forklift checks"] : ["joao", "Crane signals"];
      const fill = (label, text) => page.getByLabel(label, { exact: true }).fill(text);
      const press = async (name, heading) => {
        await page.getByRole("button", { name, exact: true }).click();
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
      };

      await visit(page, "/");
      await page.getByRole("link", { name: "Sign Up Free" }).click();
      await fill("Username", username);
      await fill("Email", `${username}@example.com`);
      await fill("Password", PASSWORD);
      await fill("Confirm Password", PASSWORD);
      await press("Create Account", "Tell us about you");

      await fill("Full Name", "Inês Müller");
      await fill("Professional Title", "Learning designer");
      await press("Next", "Add a work sample");
      await fill("Title", title);
      await page.getByLabel("Course package").setInputFiles(fileOf("sample.zip", plainCourse()));
      await press("Next", "Which tools do you use?");
      await press("Back", "Add a work sample");
      await page.reload();
      await expect(page.getByText("sample.zip")).toBeVisible();
      await settled(page);
      await press("Next", "Which tools do you use?");
      await page.getByLabel("Storyline").check();
      await press("Next", "How do you work?");
      await fill("Your process", "I watch the job being done.");
      await press("Next", "What has your work changed?");
      await expect(page.getByRole("progressbar")).toHaveAttribute("value", "80");
      await fill("Your impact", "Fewer near misses.");
      await press("Next", "Add your resume");
      await expect(page.locator(".review")).toContainText("Articulate Storyline");
      await page.getByLabel("Resume file").setInputFiles(fileOf("履歴書.pdf", "%PDF-1.4"));
      await press("Create Portfolio", "Your account");

      await page.getByRole("link", { name: "Projects", exact: true }).click();
      await page.getByRole("link", { name: `Edit ${title}` }).click();
      await openSection(page, "Details");
      await page.getByRole(scripts ? "combobox" : "textbox", { name: "Tags", exact: true }).fill("microlearning");
      await openSection(page, "Write-up");
      await page.getByRole("textbox", { name: "Content" }).fill("Drivers skipped the check.");
      await openSection(page, "Impact");
      await fill("Completion rate", "92");
      await press("Save Changes", title);
      if (!scripts) await page.getByRole("button", { name: "Menu" }).click();
      await press("Logout", "A portfolio where your courses actually play");

      await page.getByRole("link", { name: "Search", exact: true }).click();
      await page.getByRole("searchbox").fill(`${title.slice(0, 4)} muller`);
      await press("Search", "Search Portfolios");
      await expect(page).toHaveURL(/q=/);
      await page.getByRole("button", { name: "Microlearning" }).click();
      await expect(page).toHaveURL(/q=\w+\+muller&tags=Microlearning$/);
      await page.getByRole("link", { name: title }).click();

      await expect(page).toHaveURL(/mode=readonly&search=/);
      await expect(page.getByText("Drivers skipped the check.")).toBeVisible();
      await expect(page.getByText("Embed", { exact: true })).toHaveCount(0);
      await page.getByRole(scripts ? "tab" : "link", { name: "Impact" }).click();
      await expect(page.locator("#impact").getByText("92%")).toBeVisible();
      await page.getByRole("link", { name: "About Me" }).click();
      await expect(page.locator("#about").getByText("I watch the job being done.")).toBeVisible();
      await page.getByRole(scripts ? "tab" : "link", { name: "Resume", exact: true }).click();
      await expect(page.getByText("履歴書.pdf")).toBeVisible();
    });
  });
}
