import { once } from "node:events";
import { createServer } from "node:http";
import { expect, expectAccessible, openSection, publish, signIn, test, visit } from "../support/browser";
import { plainCourse } from "../support/packages";

const WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>p.MsoNormal { margin: 0 }</style></head><body>
<h1>Needs analysis</h1><p class=MsoNormal><b>Five</b> interviews<o:p></o:p></p>
${["Drivers", "Loaders"].map((item) => `<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>·<span>&nbsp;</span></span>${item}</p>`).join("\n")}
</body></html>`;

async function saved(page, designer, id) {
  await page.getByRole("button", { name: "Save Changes" }).click();
  await expect(page.getByText("Project updated.")).toBeVisible();
  return (await designer.get(`/api/projects/${id}`)).json;
}

test.beforeEach(({ context, designer }) => signIn(context, designer));

test("the pickers follow the specified keys", async ({ page, designer }) => {
  const id = await designer.createProject();
  await visit(page, `/project/edit/${id}`);
  await openSection(page, "Details");
  const tools = page.getByRole("combobox", { name: "Tools" });
  for (const typed of ["story", "Articulate Storyline", "storyline", "My own tool", "figma"]) {
    await tools.pressSequentially(typed);
    await tools.press("Enter");
  }
  await tools.press("Backspace");
  await tools.pressSequentially("adobe");
  await expectAccessible(page);
  await tools.press("ArrowDown");
  await tools.press("ArrowDown");
  await tools.press("Enter");
  expect((await saved(page, designer, id)).tools).toEqual(["Articulate Storyline", "My own tool", "Adobe Acrobat"]);
});

test("a paste from Word keeps its heading, emphasis and list", async ({ page, designer }) => {
  const id = await designer.createProject();
  await visit(page, `/project/edit/${id}`);
  await openSection(page, "Write-up");
  await page.locator(".editor #content").evaluate((editor, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", html);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, WORD);
  expect((await saved(page, designer, id)).content).toBe(
    "<h2>Needs analysis</h2><p><strong>Five</strong> interviews</p><ul><li><p>Drivers</p></li><li><p>Loaders</p></li></ul>",
  );
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("saving keeps the formatting, the labels and the password", async ({ page, designer }) => {
    const kept = {
      content: "<h2>Why</h2><p>A <strong>bold</strong> claim.</p>",
      tags: ["SAM", "My own"],
      is_password_protected: true,
    };
    const id = await designer.createProject({ ...kept, password: "open sesame" });
    await visit(page, `/project/edit/${id}`);
    await openSection(page, "Process");
    await page.getByRole("textbox", { name: "Process", exact: true }).fill("One\n\nTwo <b>");
    expect(await saved(page, designer, id)).toMatchObject({
      ...kept,
      process_details: "<p>One</p><p>Two &lt;b&gt;</p>",
    });
  });
});

test("the wizard saves as the member types", async ({ page }) => {
  await visit(page, "/wizard/process");
  await page.getByLabel("Your process").fill("Half a thought");
  await expect(page.getByText("Draft saved")).toBeVisible();
  await visit(page, "/wizard");
  await expect(page.getByLabel("Your process")).toHaveValue("Half a thought");
});

test("the embed's snippet plays on another site, and a protected one links out", async ({
  page,
  context,
  designer,
}) => {
  const { id, path } = await publish(designer, plainCourse(), { title: 'A "quoted" <title>' });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, path);
  await page.getByRole("button", { name: "Embed" }).click();
  await page.getByRole("button", { name: "Copy Code" }).click();
  await expect(page.getByRole("button", { name: "Copied!" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Copy Code" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  const elsewhere = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(snippet)).listen(
    0,
    "127.0.0.1",
  );
  await once(elsewhere, "listening");
  try {
    await page.goto(`http://127.0.0.1:${elsewhere.address().port}/`);
    const embed = page.frameLocator("iframe");
    await embed.getByRole("button", { name: "Play course" }).click();
    await expect(embed.frameLocator("iframe").frameLocator("iframe").locator("p")).toHaveText("COURSE-OK");

    await designer.put(`/api/projects/${id}`, { password: "open sesame" });
    await page.reload();
    await expect(embed.getByRole("link", { name: "Enter the password in a new tab" })).toHaveAttribute(
      "target",
      "_blank",
    );
  } finally {
    elsewhere.close();
  }
});
