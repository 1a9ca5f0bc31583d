import { ladder } from "../../samples/courses/ladder";
import { packageFiles } from "../../samples/packaging";
import { expect, expectAccessible, publish, test, visit } from "../support/browser";
import { addArtefact, pdf } from "../support/files";
import { zip } from "../support/zip";

const SCREENS = [
  { width: 390, height: 664 },
  { width: 1280, height: 700 },
];
const EVERY_FACT = {
  description: "Crews knew the rules and broke them when an order was late. ".repeat(8),
  role: "Lead instructional designer and developer",
  audience: "Warehouse crews on three shifts, in four languages",
  client: "A regional distributor of building supplies",
  kind: "client",
  year: 2025,
  url: "https://example.com/case",
  tags: ["Microlearning", "ADDIE", "SAM", "xAPI"],
  tools: ["Articulate Storyline", "Figma", "Camtasia", "Adobe Illustrator"],
  process_details: "I began on the floor.",
  impact_summary: "Falls became rare.",
  completionRate: "92%",
  allow_download: true,
};
const course = () => zip(packageFiles(ladder, "scorm12"));

for (const theme of ["studio", "editorial", "nocturne"]) {
  test(`in ${theme}, the title, the work and Play are on the first screen, and role and result follow`, async ({
    page,
    designer,
  }) => {
    await designer.put("/api/profile", {
      theme,
      name: "Maya Chen",
      professional_title: "Instructional designer",
      accent_color: "#0f766e",
    });
    const paths = [];
    for (const title of [
      "Before you climb: ladder safety for busy crews",
      "A long title that goes on ".repeat(8).slice(0, 200),
    ])
      paths.push((await publish(designer, course(), { ...EVERY_FACT, title })).path);
    const guide = await designer.createProject({ ...EVERY_FACT, title: "A facilitator's guide to coaching" });
    await addArtefact(designer, guide, { file: pdf() });

    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      for (const path of [...paths, `/project/${guide}`]) {
        await visit(page, path);
        for (const part of ["h1", ".player-screen", ".play"])
          await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
        const brief = page.locator(".role-and-result");
        await expect(brief).toHaveText(`Role${EVERY_FACT.role}Result92% Completion rate`);
        const [work, next] = [await page.locator(".player").boundingBox(), await brief.boundingBox()];
        expect(next.y).toBeLessThan(work.y + work.height + 32);
      }
    }
  });

  test(`${theme} is accessible with the lightest and the darkest accent`, async ({ page, designer }) => {
    const id = await designer.createProject({ ...EVERY_FACT, title: "Ladders" });
    await designer.createProject({ ...EVERY_FACT, title: "Refunds" });
    for (const accent_color of ["#ffffff", "#000000", "#ffff00"]) {
      await designer.put("/api/profile", { theme, accent_color, wordmark: "Chen & Co", pitch: "I make practice." });
      for (const path of [`/portfolio/${designer.username}?tag=ADDIE`, `/project/${id}`]) {
        await visit(page, path);
        await expectAccessible(page);
      }
    }
  });
}

test("a case study prints all three tabs, with a link to the live course", async ({ page, designer, site }) => {
  const { path } = await publish(designer, course(), { ...EVERY_FACT, title: "Ladders" });
  await visit(page, `${path}#process`);
  await page.emulateMedia({ media: "print" });
  for (const text of [EVERY_FACT.role, "I began on the floor.", "Falls became rare."])
    await expect(page.getByText(text)).toBeVisible();
  await expect(page.getByRole("link", { name: `${site.url}/portfolio/${designer.username}/ladders` })).toBeVisible();
  await expect(page.locator(".site-header")).toBeHidden();
});
