import {
  courseOf,
  expect,
  expectAccessible,
  fileOf,
  openSection,
  PASSWORD,
  publish,
  settled,
  signIn,
  test,
  visit,
} from "../support/browser";
import { plainCourse, storylineFiles } from "../support/packages";
import { zip } from "../support/zip";

for (const scripts of [true, false]) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a designer signs up and publishes, and a visitor with the password plays", async ({ page }) => {
      const name = `designer-${scripts}`;
      await visit(page, "/project/create");
      await page.getByRole("link", { name: "Create an account" }).click();
      await page.getByLabel("Username", { exact: true }).fill(name);
      await page.getByLabel("Email", { exact: true }).fill(`${name}@example.com`);
      await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
      await page.getByLabel("Confirm Password").fill(PASSWORD);
      await page.getByRole("button", { name: "Create Account" }).click();

      await page.getByLabel("Title", { exact: true }).fill("<b>Lifting</b>");
      await openSection(page, "Who can see it");
      await page.getByLabel("Protect this project").check();
      await page.getByLabel("Password", { exact: true }).fill("open sesame");
      await openSection(page, "The work");
      await page.getByLabel("Course package").setInputFiles(fileOf("lifting.zip", zip(storylineFiles())));
      await page.getByRole("button", { name: "Create Project" }).click();
      await expect(page.getByRole("status").first()).toHaveText("Project created.");
      const link = page.url();
      await page.getByRole("button", { name: "Logout" }).click();
      await expect(page.getByText("You have logged out.")).toBeVisible();

      await visit(page, link);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Lifting</b>");
      for (const [password, message] of [
        ["", "Password cannot be empty."],
        ["guess", "Invalid password."],
        ["open sesame"],
      ]) {
        await page.getByLabel("Password", { exact: true }).fill(password);
        await page.getByRole("button", { name: "View Project" }).click();
        if (message) await expect(page.getByRole("link", { name: message })).toBeVisible();
      }
      await page.getByRole(scripts ? "button" : "link", { name: "Play course" }).click();
      await expect((scripts ? courseOf(page) : page.frameLocator("iframe")).locator("p")).toHaveText(
        scripts ? "COURSE-OK" : "loading",
      );
    });

    test("a rejected form keeps its text and its upload", async ({ page, context, designer }) => {
      await signIn(context, designer);
      await visit(page, "/project/create");
      await page.getByLabel("Description").fill("Kept text");
      await openSection(page, "Who can see it");
      await page.getByLabel("Protect this project").check();
      await openSection(page, "The work");
      await page.getByLabel("Course package").setInputFiles(fileOf("kept.zip", plainCourse()));
      await page.getByRole("button", { name: "Create Project" }).click();

      const summary = page.locator(".error-summary");
      await expect(summary).toBeFocused();
      await expect(summary).toContainText("Password is required when project is password protected.");
      await openSection(page, "The work");
      await expect(page.getByText("kept.zip")).toBeVisible();
      await page.getByLabel("Title", { exact: true }).fill("Second try");
      await openSection(page, "Who can see it");
      await page.getByLabel("Protect this project").uncheck();
      await page.getByRole("button", { name: "Create Project" }).click();
      await expect(page.getByText("Kept text").first()).toBeVisible();
      await expect(page.getByText("Play course")).toBeVisible();
    });

    test("a refused replacement says why, and the old course stays", async ({ page, context, designer }) => {
      const { id, stageUrl } = await publish(designer, plainCourse());
      await signIn(context, designer);
      await visit(page, `/project/edit/${id}`);
      await page.getByLabel("Replace the course package").setInputFiles(fileOf("notes.zip", zip({ "notes.txt": "x" })));
      if (scripts) await expect(page.getByText("No web page was found in the zip")).toBeVisible();
      await page.getByRole("button", { name: "Save Changes" }).click();
      await expect(
        page.getByText("Project updated, but the course upload failed. No web page was found"),
      ).toBeVisible();
      expect((await designer.get(`/api/projects/${id}`)).json.scorm_url).toBe(stageUrl);
    });

    test("deleting asks first", async ({ page, context, designer }) => {
      const { id } = await publish(designer, plainCourse());
      await signIn(context, designer);
      await visit(page, `/project/edit/${id}`);
      await page.getByRole("link", { name: "Delete" }).click();
      await expect(
        page.getByText('Are you sure you want to delete the project "Ladder safety"? This cannot be undone.'),
      ).toBeVisible();
      await page.getByRole("button", { name: "Delete Project" }).click();
      await expect(page.getByText("Project deleted.")).toBeVisible();
      await page.goto(`/project/${id}`);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Project Not Found");
    });
  });
}

test("an upload shows its progress, and the form waits for it", async ({ page, context, designer }) => {
  const gate = {};
  await page.route("**/hold/course", async (route) => {
    await new Promise((resolve) => Object.assign(gate, { open: resolve }));
    await route.continue();
  });
  await signIn(context, designer);
  await visit(page, "/project/create");
  await page.getByLabel("Course package").setInputFiles(fileOf("lifting.zip", zip(storylineFiles())));
  await expect(page.getByRole("progressbar", { name: "Upload progress" })).toBeVisible();
  await page.getByRole("button", { name: "Create Project" }).click();
  await expect(page.getByRole("button", { name: "Uploading..." })).toBeDisabled();
  await expectAccessible(page);

  gate.open();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Safe lifting");
  await expect(page.getByRole("button", { name: "Play course" })).toBeVisible();
  await settled(page);
  await expectAccessible(page);
});

test("saving at the instant that an upload ends keeps the file", async ({ page, context, designer }) => {
  await signIn(context, designer);
  await visit(page, "/project/create");
  await page.getByLabel("Title", { exact: true }).fill("Just in time");
  await page.getByRole("button", { name: "Create Project" }).evaluate((button) => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      this.addEventListener("loadend", () => button.click());
      send.call(this, body);
    };
  });
  await page.getByLabel("Course package").setInputFiles(fileOf("lifting.zip", zip(storylineFiles())));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Just in time");
  await expect(page.getByRole("button", { name: "Play course" })).toBeVisible();
});

test("saving without a connection keeps the form", async ({ page, context, designer, problems }) => {
  await signIn(context, designer);
  await visit(page, "/project/create");
  await page.getByLabel("Title", { exact: true }).fill("Written on a train");
  await context.setOffline(true);
  await page.getByRole("button", { name: "Create Project" }).click();
  await expect(page.getByText("The site cannot be reached")).toBeVisible();
  await context.setOffline(false);
  await page.getByRole("button", { name: "Create Project" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Written on a train");
  problems.splice(0);
});
