import { expect, expectAccessible, fileOf, settled, signIn, test, visit } from "../support/browser";

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><circle cx="100" cy="100" r="90" fill="teal"/></svg>';

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });

    test("a member sets their look, and a wrong colour loses nothing", async ({ page, context, designer }) => {
      await signIn(context, designer);
      await visit(page, `/dashboard/${designer.username}`);
      await page.getByLabel("Your pitch").fill("I make <b>practice</b>.");
      await page.getByLabel("Accent colour").fill("tealish");
      await page.getByLabel("Type", { exact: true }).selectOption("technical");
      await page.getByLabel("Project grid").selectOption("tiles");
      await page.getByLabel("Logo", { exact: true }).setInputFiles(fileOf("logo.svg", LOGO));
      if (javaScriptEnabled) {
        await expect(page.locator(".preview[data-type=technical] .own-brand img")).toBeVisible();
        await expect(page.locator(".preview .pitch")).toHaveText("I make <b>practice</b>.");
        await expectAccessible(page);
      }
      await page.getByRole("button", { name: "Save Portfolio" }).click();
      await expect(page.locator(".error-summary")).toContainText("#rrggbb");
      await page.getByLabel("Accent colour").fill("0F766E");
      await page.getByRole("button", { name: "Save Portfolio" }).click();
      await expect(page.getByText("Portfolio updated.")).toBeVisible();

      await visit(page, `/portfolio/${designer.username}`);
      await expect(page.locator(".site[data-type=technical][data-grid=tiles] .pitch")).toHaveText(
        "I make <b>practice</b>.",
      );
      await expect(page.getByRole("link", { name: "Send a message" })).toHaveCSS(
        "background-color",
        /rgb\(1\d, 1\d\d, 1\d\d\)/,
      );
      await expect(page.locator(".own-brand img")).toBeVisible();
      await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /^http/);
    });

    test("About takes a story, and lists in the member's order", async ({ page, context, designer }) => {
      await signIn(context, designer);
      await visit(page, "/account/about");
      await page.getByRole("textbox", { name: "Your story" }).fill("I taught for ten years.");
      await page.getByRole("button", { name: "Save story" }).click();
      await expect(page.getByText("About saved.")).toBeVisible();
      for (const [noun, label, text] of [
        ["a role", "Role", "Teacher"],
        ["a certificate", "Certificate", "Sample diploma"],
      ]) {
        await page.getByRole("link", { name: `Add ${noun}` }).click();
        await settled(page);
        await page.getByLabel(label, { exact: true }).fill(text);
        await page.getByRole("button", { name: "Save entry" }).click();
        await expect(page.getByRole("link", { name: `Edit ${text}` })).toBeVisible();
      }
      await page.getByRole("button", { name: /up.*Certificates|Certificates.*up/ }).click();
      await expect(page.locator("main h3").first()).toHaveText("Certificates");
      if (javaScriptEnabled) await expectAccessible(page);

      await visit(page, `/portfolio/${designer.username}#about`);
      await expect(page.locator(".about h3")).toHaveText(["About Me", "Certificates", "Experience"]);
      await expect(page.locator(".about-me")).toContainText("I taught for ten years.");
    });

    test("a visitor filters the work, goes round it, and writes to the designer", async ({ page, designer }) => {
      for (const number of [1, 2, 3, 4, 5, 6])
        await designer.createProject({ title: `Piece ${number}`, tools: [number > 2 ? "Figma" : "Camtasia"] });
      await visit(page, `/portfolio/${designer.username}`);
      await page.getByRole("link", { name: "Camtasia" }).click();
      await expect(page.locator(".card h3")).toHaveText(["Piece 2", "Piece 1"]);
      await page.getByRole("link", { name: "Piece 1" }).click();
      await expect(page).toHaveURL(`/portfolio/${designer.username}/piece-1`);
      await page.getByRole("link", { name: "Piece 6" }).click();
      await expect(page.locator("h1")).toHaveText("Piece 6");
      await page.getByRole("link", { name: "Figma" }).click();
      await expect(page.locator(".card")).toHaveCount(4);
      await page.goBack();
      await page.getByRole("link", { name: /^Write to/ }).click();
      await expect(page).toHaveURL(`/message/${designer.username}`);
    });
  });
}
