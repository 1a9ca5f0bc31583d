import { courseOf, expect, expectAccessible, fileOf, signIn, test, visit } from "../support/browser";
import { picture } from "../support/files";
import { plainCourse } from "../support/packages";
import { standIn } from "../support/stand-ins";
import { caseStudyDocx, png } from "../support/word";

const content = (page) => page.locator(".editor #content");
const cards = (page) => content(page).locator(".figure-card");
const preview = (page) => page.frameLocator(".live-preview iframe");
const state = (page) => page.locator(".save-bar [role=status]");
const pngs = (...names) => names.map((name, index) => fileOf(name, png(40 * index)));
const docx = async () => fileOf("story.docx", await caseStudyDocx().arrayBuffer());
/** The saved text, with each figure as its artefact's alt text, title or name. */
const outline = ({ content, artefacts }) =>
  content.replace(/<figure data-artefact="(\w+)"><\/figure>/g, (_, id) => {
    const { alt, title, name } = artefacts.find((one) => one.id === id);
    return `[${alt || title || name}]`;
  });

test.beforeEach(({ context, designer }) => signIn(context, designer));

async function openWriteUp(page, designer, fields) {
  const id = await designer.createProject(fields);
  await visit(page, `/project/edit/${id}?section=write-up`);
  return { id, read: async () => (await designer.get(`/api/projects/${id}`)).json };
}

async function save(page, name = "Save Changes") {
  await page.getByRole("button", { name }).click();
  if (name === "Save Changes") await page.waitForURL(/\/project\/\w+$/);
  if (name === "Save and stay") await expect(state(page)).toHaveText(/All changes saved|Last saved/);
  else await expect(page.getByText(/Project (updated|created)/)).toBeVisible();
}

/** Sends a paste or a drop, with these flavours and files. */
function transfer(target, type, { files = [], ...flavours }) {
  const plain = files.map(({ name, buffer }) => [name, [...buffer]]);
  return target.evaluate(
    (element, [type, flavours, files]) => {
      const data = new DataTransfer();
      for (const [flavour, text] of Object.entries(flavours)) data.setData(`text/${flavour}`, text);
      for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
      const { x, y, height } = element.getBoundingClientRect();
      const init = { bubbles: true, cancelable: true, clientX: x + 400, clientY: y + height / 2 };
      element.dispatchEvent(
        type === "paste"
          ? new ClipboardEvent(type, { ...init, clipboardData: data })
          : new DragEvent(type, { ...init, dataTransfer: data }),
      );
    },
    [type, flavours, plain],
  );
}

test("pictures arrive by button, drop and paste, and are described, ordered and removed", async ({
  page,
  designer,
}) => {
  const { read } = await openWriteUp(page, designer, { content: "<p>First</p><p>Last</p>" });
  await transfer(content(page).getByText("First"), "drop", { files: pngs("a.png", "b.png") });
  await content(page).getByText("Last").click();
  await page.keyboard.press("End");
  await page.getByLabel("Pictures or files").first().setInputFiles(pngs("c.png"));
  await transfer(content(page), "paste", { files: pngs("d.png") });
  await expect(cards(page).locator("img")).toHaveCount(4);

  await page.getByRole("button", { name: "4 pictures need alt text" }).click();
  await page.keyboard.type("Ladder\n");
  await cards(page).first().getByLabel("Caption").fill("Before");
  await cards(page).first().getByRole("button", { name: "Move up" }).click();
  await cards(page).nth(1).getByRole("button", { name: "Wide" }).click();
  await cards(page).last().getByRole("button", { name: "Remove" }).click();
  await expect(preview(page).getByRole("img", { name: "Ladder" })).toBeVisible();
  await expect(state(page)).toHaveText("Changes not saved");
  await expectAccessible(page);

  await page.keyboard.press("Control+s");
  await expect(state(page)).toHaveText("All changes saved");
  const saved = await read();
  expect(outline(saved)).toBe("[Ladder]<p>First</p>[b.png]<p>Last</p>[c.png]");
  expect(saved.artefacts).toMatchObject([{ caption: "Before" }, { layout: "wide" }, {}]);

  await cards(page).first().getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("Saving deletes the figure that you removed.")).toBeVisible();
  await save(page);
  expect((await read()).artefacts).toHaveLength(2);
  await expect(page.getByText("2 pictures still need alt text.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Add alt text" })).toHaveCount(2);
});

test("a pasted page keeps its pictures and frames, hotlinks none, and leaves a gap to fill", async ({
  page,
  context,
  designer,
  problems,
}) => {
  await standIn(context, ({ host }) => ({
    body: png(),
    headers: { "Content-Type": "image/png", ...(host === "open.example" && { "Access-Control-Allow-Origin": "*" }) },
  }));
  const { id, read } = await openWriteUp(page, designer);
  await transfer(content(page), "paste", {
    html: `<h1>Why</h1><figure><img src="https://open.example/a.png" alt="Map"><figcaption>The map</figcaption></figure>
      <p>Then</p><img src="https://closed.example/b.png" alt="Board"><iframe src="https://www.youtube.com/embed/dQw4w9WgXcQ" title="Film"></iframe>
      <ul><li><img src="data:image/png;base64,${png().toString("base64")}" alt="Step"></li></ul>`,
  });
  await expect(cards(page).nth(1)).toContainText("Missing here: BoardThe picture's site does not allow");
  await expect(cards(page).locator("img")).toHaveCount(2);
  await save(page);
  expect(outline(await read())).toBe(
    '<h2>Why</h2>[Map]<p>Then</p><figure data-gap="Board"></figure>[Film]<ul><li>[Step]</li></ul>',
  );

  await page.getByRole("link", { name: "Fill this gap" }).click();
  await page.getByRole("button", { name: "A gap to fill" }).click();
  await expect(cards(page).getByLabel("Link or embed code")).toBeFocused();
  await cards(page).getByLabel("Choose a file").setInputFiles(pngs("board.png"));
  await save(page);
  expect(outline(await read())).toContain("<p>Then</p>[board.png][Film]");
  expect((await designer.get(`/project/${id}`)).text).not.toMatch(/(open|closed)\.example/);
  expect(problems.splice(0).filter((problem) => !/CORS|ERR_FAILED/.test(problem))).toEqual([]);
});

test("a link on a line of its own plays, one in a sentence stays text, and a figure can change fields", async ({
  page,
  designer,
}) => {
  const { read } = await openWriteUp(page, designer);
  await content(page).click();
  await transfer(content(page), "paste", { plain: "https://vimeo.com/76979871" });
  await cards(page).getByLabel("Name").fill("Film");
  await content(page).locator("> p").last().click();
  await page.keyboard.type("See ");
  await transfer(content(page), "paste", { plain: "https://example.com/a" });
  await save(page, "Save and stay");
  expect(outline(await read())).toMatch(/^\[Film\]<p>See <a href="https:\/\/example.com\/a"/);

  await cards(page).getByText("Vimeo", { exact: true }).click();
  await page.keyboard.press("Control+x");
  await page.getByRole("link", { name: "Process", exact: true }).click();
  await page.locator(".editor #process_details").click();
  await page.keyboard.press("Control+v");
  await page.getByRole("button", { name: "Save Changes" }).click();
  await expect(page.getByRole("tab", { name: "Process" })).toBeVisible();
  expect((await read()).artefacts).toMatchObject([{ title: "Film", in_text: "process_details" }]);
});

test("an upload that fails offline can be tried again, and a closed tab keeps its pictures", async ({
  page,
  context,
  designer,
  problems,
}) => {
  const { id, read } = await openWriteUp(page, designer);
  await expect(content(page)).toBeVisible();
  await context.setOffline(true);
  await page.getByLabel("Pictures or files").first().setInputFiles(pngs("a.png"));
  await expect(cards(page)).toContainText("did not reach the server");
  await context.setOffline(false);
  await page.getByRole("button", { name: "Try again" }).click();
  await cards(page).getByLabel("Alt text").fill("Kept");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("Kept");
  await page.close();

  const again = await context.newPage();
  await visit(again, `/project/edit/${id}?section=write-up`);
  await expect(cards(again).locator("img")).toHaveJSProperty("complete", true);
  await save(again);
  expect(outline(await read())).toBe("[Kept]");
  expect(problems.splice(0).filter((problem) => !/ERR_INTERNET_DISCONNECTED/.test(problem))).toEqual([]);
});

test("typing never replaces a figure, goes on through a save, and Undo brings back one that was deleted", async ({
  page,
  designer,
}) => {
  const { read } = await openWriteUp(page, designer, { content: "<p>First</p>" });
  await content(page).getByText("First").click();
  await page.getByLabel("Pictures or files").first().setInputFiles(pngs("a.png"));
  await expect(content(page)).toBeFocused();
  await page.keyboard.type("Next");
  await cards(page).locator("img").click();
  await page.keyboard.type("h");

  await page.route(
    "**/hold/project/*",
    async (route) => {
      // The request can leave while Control is still down.
      await pressed;
      await page.keyboard.type("ello");
      await route.continue();
    },
    { times: 1 },
  );
  const pressed = page.keyboard.press("Control+s");
  await expect.poll(async () => outline(await read())).toBe("<p>First</p>[a.png]<p>h</p><p>Next</p>");
  await expect(state(page)).toHaveText("Changes not saved");

  await page.keyboard.press("Home");
  await expect.poll(() => page.evaluate(() => getSelection().anchorOffset)).toBe(0);
  await page.keyboard.press("Backspace", { delay: 600 });
  await expect(content(page).locator(".ProseMirror-selectednode")).toHaveCount(1);
  await page.keyboard.press("Backspace");
  await save(page, "Save and stay");
  expect(await read()).toMatchObject({ content: "<p>First</p><p>hello</p><p>Next</p>", artefacts: [] });

  await content(page).press("Control+z");
  await expect(state(page)).toHaveText("Changes not saved");
  await save(page, "Save and stay");
  expect(outline(await read())).toBe("<p>First</p>[a.png]<p>hello</p><p>Next</p>");
});

test("a figure that was saved as a gap is saved whole once it is filled, and a stale tab is asked", async ({
  page,
  designer,
}) => {
  const { id, read } = await openWriteUp(page, designer);
  await page.getByLabel("Pictures or files").first().setInputFiles(fileOf("notes.png", "Not a picture"));
  await save(page, "Save and stay");
  expect((await read()).content).toBe('<figure data-gap="notes.png"></figure>');
  await cards(page).getByLabel("Choose a file").setInputFiles(pngs("real.png"));
  await expect(state(page)).toHaveText("Changes not saved");
  await save(page, "Save and stay");
  expect(outline(await read())).toBe("[real.png]");

  await designer.put(`/api/projects/${id}`, { content: `${(await read()).content}<p>Elsewhere</p>` });
  await content(page).locator("> p").last().click();
  await page.keyboard.type("Here");
  await page.keyboard.press("Control+s");
  await expect(page.getByRole("alert").first()).toContainText("saved as “[a figure] Elsewhere”");
  await expect(content(page)).toContainText("Here");
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });
    const section = (page, name) =>
      page
        .getByRole("navigation", { name: "Sections" })
        .getByRole(javaScriptEnabled ? "link" : "button", { name })
        .click();

    test("a project starts from a Word file and a link, and moving between sections loses nothing", async ({
      page,
      designer,
    }) => {
      await visit(page, "/project/create");
      await page.getByLabel("Title", { exact: true }).fill("Refunds");
      await page.getByLabel("A link or embed code").fill('<iframe src="https://example.com/story.html"></iframe>');
      await section(page, "Write-up");
      await expect(page).toHaveURL(/\/project\/create\?section=write-up$/);
      await page.getByLabel("Start from a Word file").setInputFiles(await docx());
      await section(page, "Details");
      await page.getByLabel("Year").fill("soon");
      await section(page, "Cover");
      await expect(state(page)).toContainText("Not saved yet");
      await page.getByRole("button", { name: "Save as a draft" }).click();
      await page.getByRole("link", { name: "Year must be four digits" }).click();
      await page.getByLabel("Year").fill("2024");
      await save(page, "Save as a draft");

      const [project] = (await designer.get("/api/profile")).json.projects;
      expect(project).toMatchObject({ title: "Refunds", year: 2024, visibility: "draft" });
      expect(outline(project)).toMatch(
        /^<h2>The problem.*\[An action map with four branches\].*<ul>.*\[[^\]]+\].*<table>/,
      );
      await expect(preview(page).getByText("Play Refunds")).toBeVisible();
    });

    test("a course that is dropped on the projects becomes a draft, and plays", async ({ page }) => {
      await visit(page, "/account/projects");
      const zip = fileOf("kettle.zip", plainCourse());
      if (javaScriptEnabled) await transfer(page.getByRole("heading", { level: 1 }), "drop", { files: [zip] });
      else {
        await page.getByLabel("Start a project from a file").setInputFiles(zip);
        await page.getByRole("button", { name: "Make a draft" }).click();
      }
      await expect(page.getByText("Saved as a draft")).toBeVisible();
      if (javaScriptEnabled) await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
      else await expect(page.getByRole("link", { name: "Play course" })).toBeVisible();
    });
  });
}

test("without scripts an artefact is put in the text, and editing a paragraph keeps it there", async ({
  browser,
  site,
  designer,
}) => {
  const context = await browser.newContext({ javaScriptEnabled: false, baseURL: site.url });
  await signIn(context, designer);
  const page = await context.newPage();
  const { id, read } = await openWriteUp(page, designer, { content: "<p>One</p><p>Two</p>" });
  await designer.submit(`/api/projects/${id}/artefacts`, { file: await picture(), alt: "Wall" });
  const text = page.getByRole("textbox", { name: "Content" });
  await page.reload();
  await page.locator("[data-section=write-up] summary").click();
  await text.fill(`One\n\n${await page.locator("[data-section=write-up] pre").innerText()}\n\nTwo`);
  await save(page, "Save and stay");
  await expect(page.getByText("Project updated.")).toBeVisible();
  await text.fill((await text.inputValue()).replace("Two", "Three"));
  await save(page);
  expect(outline(await read())).toBe("<p>One</p>[Wall]<p>Three</p>");
});

test("a dropped video gets a cover from one of its frames", async ({ page, designer }) => {
  await visit(page, "/account/projects");
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 360 });
    const drawing = canvas.getContext("2d");
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm;codecs=vp8" });
    const recorded = new Promise((resolve) => recorder.addEventListener("dataavailable", resolve));
    recorder.start();
    for (let frame = 0; frame < 20; frame++) {
      drawing.fillStyle = `hsl(${frame * 18} 80% 50%)`;
      drawing.fillRect(frame * 20, 40, 200, 200);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    recorder.stop();
    return [...new Uint8Array(await (await recorded).data.arrayBuffer())];
  });
  await page.getByLabel("Start a project from a file").setInputFiles(fileOf("welcome-film.webm", bytes));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Welcome film");
  await expect(page.locator(".lead-piece video")).toBeVisible();
  await expect.poll(async () => (await designer.get("/api/profile")).json.projects[0].image_path).toMatch(/640\.webp$/);
});
