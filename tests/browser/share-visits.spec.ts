import { archiveOf } from "../support/archives";
import {
  courseOf,
  expect,
  expectAccessible,
  openSection,
  play,
  publish,
  settled,
  signIn,
  test,
  visit,
} from "../support/browser";
import { findApi, pageRunning, SHOW_OK, scormManifest } from "../support/packages";
import { zip } from "../support/zip";

const share = async (designer, id) =>
  (await designer.post("/api/share-links", { label: "Acme", project_ids: [id] })).json;
const countsOf = async (designer, { id }) =>
  (await designer.get("/api/share-links")).json.data.find((link) => link.id === id).counts;

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });

    test("a reader writes and comes back to the link, and Back shows nothing after a revoke", async ({
      page,
      designer,
      site,
    }) => {
      const link = await share(designer, await designer.createProject());
      await visit(page, link.url);
      await page.reload();
      await page.locator('a[href$="/message"]').click();
      await settled(page);
      await page.getByLabel("Name").fill("Rae");
      await page.getByLabel("Email").fill("rae@example.com");
      await page.getByLabel("Message").fill("Can we talk?");
      await page.getByRole("button", { name: "Send Message" }).click();
      await expect(page.getByText("Your message has been sent.")).toBeVisible();
      await expect(page).toHaveURL(link.url);
      expect((await countsOf(designer, link)).opened).toBe(1);
      expect(site.output()).not.toContain(link.url.slice(-20));

      await page.getByRole("link", { name: "Ladder safety" }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ladder safety");
      await designer.delete(`/api/share-links/${link.id}`);
      await page.goBack();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("This link has closed");
    });

    test("publishing an imported project that was protected asks about its password", async ({
      page,
      context,
      designer,
    }) => {
      const archive = new File([archiveOf([{ fields: { title: "Secret" }, is_protected: true }])], "a.zip");
      await designer.submit("/api/profile/import", { archive });
      await signIn(context, designer);
      await visit(page, "/account/projects");
      await expect(page.getByText("Was protected")).toBeVisible();
      await page.getByRole("link", { name: "Secret", exact: true }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Secret");
      await expect(page.getByText("Was protected")).toBeVisible();
      await page.goBack();
      await page.getByRole("link", { name: "Edit Secret" }).click();
      await settled(page);
      await openSection(page, "Who can see it");
      await page.getByLabel("Public", { exact: true }).check();
      await page.getByRole("button", { name: "Save Changes" }).click();
      await expect(page.locator(".error-summary")).toContainText("Set a password, or choose “No password”.");
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByLabel("No password").check();
      await page.getByRole("button", { name: "Save Changes" }).click();
      await expect(page.getByText("Project updated.")).toBeVisible();
    });
  });
}

test("a course that was finished under one link is not completed under the next", async ({ page, designer }) => {
  const finishes = `${findApi("API")}; api.LMSInitialize(""); api.LMSSetValue("cmi.core.lesson_status", "completed"); api.LMSCommit(""); ${SHOW_OK}`;
  const { id } = await publish(
    designer,
    zip({ "imsmanifest.xml": scormManifest(), "start.html": pageRunning(finishes) }),
  );
  const links = [await share(designer, id), await share(designer, id)];
  for (const { url } of links) {
    await play(page, new RegExp(`/s/${url.split("/").pop()}/\\w{20}`).exec((await designer.get(url)).text)[0]);
    await expect(courseOf(page).getByText("COURSE-OK")).toBeVisible();
  }
  await page.goto("/up");
  await expect.poll(() => countsOf(designer, links[0])).toMatchObject({ played: 1, completed: 1 });
  expect(await countsOf(designer, links[1])).toMatchObject({ played: 1, completed: 0 });
});
