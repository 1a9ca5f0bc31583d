import type { Locator } from "playwright/test";
import { courseOf, expect, expectAccessible, fileOf, PASSWORD, signIn, stageOf, test, visit } from "../support/browser";
import { plainCourse } from "../support/packages";

const LAPTOP = { width: 1280, height: 800 };
const PHONE = { width: 375, height: 720 };

for (const viewport of [LAPTOP, PHONE]) {
  test(`a newcomer's own course plays four clicks from the landing page, at ${viewport.width} px`, async ({ page }) => {
    let clicks = 0;
    const click = async (control: Locator): Promise<void> => {
      clicks += 1;
      await control.click();
    };
    const username = `newcomer${viewport.width}`;
    await page.setViewportSize(viewport);
    await visit(page, "/");
    await click(page.getByRole("link", { name: "Start your portfolio" }).first());
    const answers = {
      Username: username,
      Email: `${username}@example.com`,
      Password: PASSWORD,
      "Confirm Password": PASSWORD,
    };
    for (const [label, text] of Object.entries(answers)) await page.getByLabel(label, { exact: true }).fill(text);
    await click(page.getByRole("button", { name: "Create Account" }));

    const shortcut = page.getByRole("link", { name: "Skip and drop a zip" });
    await expect(shortcut).toBeInViewport({ ratio: 1 });
    await click(shortcut);
    const field = page.getByLabel("Start a project from a file");
    await expect(field).toBeInViewport({ ratio: 1 });
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(field)]);
    await chooser.setFiles(fileOf("mine.zip", plainCourse()));

    await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
    expect(clicks).toBe(4);
  });
}

for (const scripts of [true, false]) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts, viewport: LAPTOP });

    test("the wizard ends on the finished portfolio, once", async ({ page, context, designer, site }) => {
      const ready = page.locator(".portfolio-ready");
      await designer.submit("/wizard/about", { name: "Maya Chen", professional_title: "Learning designer" });
      await designer.submit("/wizard/work-sample", {
        title: "Ladders",
        course_zip: new File([plainCourse()], "ladders.zip"),
      });
      await signIn(context, designer);
      await visit(page, "/wizard/resume");
      await page.getByRole("button", { name: "Create Portfolio" }).click();

      await expect(page).toHaveURL(`${site.url}/account`);
      await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("Your portfolio is live");
      await expect(ready).toBeInViewport({ ratio: 1 });
      const path = `/portfolio/${designer.username}`;
      await expect(ready.getByRole("link", { name: "See your portfolio" })).toHaveAttribute("href", path);
      await expect(ready.getByLabel("Your portfolio's link")).toHaveValue(site.url + path);
      await expect(ready.getByRole("link", { name: "Next: Add a photo" })).toBeVisible();
      if (scripts) await expectAccessible(page);

      await ready.getByRole("link", { name: "Play your course" }).click();
      if (scripts) await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
      else await expect(page.getByRole("link", { name: "Play course" })).toBeVisible();
      await visit(page, "/account");
      await expect(ready).toHaveCount(0);
    });
  });
}

test("the landing page's sample starts only on a press, and plays beside its LMS panel", async ({ page, site }) => {
  const loaded: string[] = [];
  page.on("request", (request) => request.url().endsWith("/__stage__") && loaded.push(request.url()));
  await page.setViewportSize(LAPTOP);
  await visit(page, "/");
  const sample = page.getByRole("figure", { name: /^Sample course/ });
  const play = sample.getByRole("button", { name: "Play course" });
  await expect(play).toBeInViewport({ ratio: 1 });
  await expect(sample.getByText("What the LMS sees")).toBeInViewport();
  await expectAccessible(page);
  expect(loaded).toEqual([]);

  await play.click();
  await expect(stageOf(page).locator(".log")).toContainText("LMSInitialize");
  await courseOf(page).getByRole("button", { name: "Start" }).click();
  await expect(stageOf(page).locator(".facts")).toContainText("The ten-second check");
  await expect(page).toHaveURL(`${site.url}/`);
});

test("on a phone the sample has the screen to itself until the panel is asked for", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, "/");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Play course" }).click();
  await expect(courseOf(page).getByRole("button", { name: "Start" })).toBeInViewport({ ratio: 1 });
  await expect(stageOf(page).locator(".panel")).toBeHidden();
  await page.getByRole("button", { name: "Simulate LMS" }).click();
  await expect(stageOf(page).getByText("In progress")).toBeVisible();
});
