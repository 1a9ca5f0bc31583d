import { SECTIONS } from "../../app/domain/projects/sections";
import { expect, expectAccessible, openSection, publish, signIn, test, visit } from "../support/browser";
import { plainCourse } from "../support/packages";

const LONG = "Donaudampfschifffahrtsgesellschaftskapitänsausbildung für Fortgeschrittene";
const RICH = {
  title: LONG,
  description: "A description.",
  client: "Acme",
  url: "example.com",
  tags: ["ADDIE", "SAM", "Agile", "xAPI"],
  tools: ["Figma"],
  content: '<h2>Why</h2><p>Text and <a href="https://example.com">a link</a>.</p><ul><li>One</li></ul>',
  process_details: "Process.",
  impact_summary: "Impact.",
  timeSaved: "3 hours",
};

async function furnish(designer) {
  await designer.put("/api/profile", {
    name: LONG,
    title: "Designer",
    bio: "Bio",
    skills: ["SAM"],
    website_url: "example.com",
  });
  await designer.submit("/api/profile/resume", { resume: new File(["%PDF-1.4"], `${LONG}.pdf`) });
  return { ...(await publish(designer, plainCourse(), RICH)), locked: await designer.createProject({ password: "x" }) };
}

/** Checks each section of the project form, and goes back to the first. */
async function checkSections(page) {
  await page.locator("[data-section=impact] .editor").waitFor({ state: "attached" });
  const [first, ...others] = Object.values(SECTIONS);
  for (const name of others) {
    await openSection(page, name);
    await expectAccessible(page);
  }
  await openSection(page, first);
}

/** Checks each page, and again with the errors that pressing its button brings. */
async function checkAll(page, screens) {
  for (const screen of screens) {
    const [path, button, emptied] = [screen].flat();
    await visit(page, path);
    if (path.match(/^\/project\/(create|edit)/)) await checkSections(page);
    await expectAccessible(page);
    if (!button) continue;
    if (emptied) await page.getByLabel(emptied, { exact: true }).clear();
    await page.getByRole("button", { name: button, exact: true }).click();
    await expect(page.locator(".error-summary")).toBeFocused();
    await expectAccessible(page);
  }
}

for (const width of [320, 1280]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 } });

    test("a visitor's screens pass axe", async ({ page, designer }) => {
      const { id, locked } = await furnish(designer);
      await checkAll(page, [
        ...[
          "/",
          "/explore",
          "/guide",
          "/examples",
          "/search?q=donau&years=2020,2021",
          "/search?q=donau",
          `/user/${designer.id}`,
          `/embed/${id}`,
          `/embed/${locked}`,
        ],
        ...["/nothing", "/project/nothing", "/portfolio/nobody", `/project/${id}?mode=readonly`],
        ["/login", "Login"],
        ["/register", "Create Account"],
        ["/contact", "Send Message"],
        [`/project/${locked}`, "View Project"],
      ]);
    });

    test("a member's screens pass axe", async ({ page, context, designer }) => {
      await signIn(context, designer);
      await checkAll(page, [
        "/account/projects",
        `/portfolio/${designer.username}`,
        ["/wizard/about", "Next"],
        ["/account/resume", "Save Resume"],
      ]);
      const { id } = await furnish(designer);
      await checkAll(page, [
        ...["work-sample", "tools", "process", "impact", "resume"].map((step) => `/wizard/${step}`),
        ...[
          "/account/projects",
          "/account/projects?view=list",
          "/account/resume",
          `/dashboard/${designer.username}`,
          "/dashboard/other",
          `/project/delete/${id}`,
          `/project/preview?id=${id}`,
        ],
        ["/account", "Save Profile", "Full Name"],
        ["/account/settings", "Change Password"],
        ["/project/create", "Create Project"],
        [`/project/edit/${id}`, "Save Changes", "Title"],
      ]);
    });

    for (const theme of ["studio", "editorial", "nocturne"]) {
      test(`the ${theme} theme passes axe`, async ({ page, designer }) => {
        const { id, locked } = await furnish(designer);
        await designer.put("/api/profile", { theme });
        const portfolio = ["projects", "about", "resume"].map((tab) => `/portfolio/${designer.username}#${tab}`);
        await checkAll(page, [
          ...portfolio,
          [`/project/${locked}`, "View Project"],
          ...["impact", "project"].map((tab) => `/project/${id}#${tab}`),
        ]);
        await page.getByRole("button", { name: "Embed" }).click();
        await expectAccessible(page);
      });
    }
  });
}
