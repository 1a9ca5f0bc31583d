import { once } from "node:events";
import { createServer } from "node:http";
import { lookup } from "mime-types";
import { Client, courseOf, expect, expectAccessible, publish, signIn, test, visit } from "../support/browser";
import { picture } from "../support/files";
import { plainCourse } from "../support/packages";
import { pdfWith } from "../support/pdfs";
import { standIn } from "../support/stand-ins";
import { download, unzip } from "../support/unzip";

const add = async (designer, id, fields) =>
  (await designer.submit(`/api/projects/${id}/artefacts`, fields)).json.artefact;
const figure = ({ id }) => `<figure data-artefact="${id}"></figure>`;
const piece = (page) => page.frameLocator(".piece iframe");

const PIECES = {
  "https://youtu.be/dQw4w9WgXcQ?t=90": "www.youtube-nocookie.com",
  "https://vimeo.com/76979871/8272103f6e": "player.vimeo.com",
  "https://www.loom.com/share/0281766fa2d04bb788eaf19e65135184": "www.loom.com",
  "https://acme.wistia.com/medias/e4a27b971d": "fast.wistia.net",
  "https://view.genially.com/5f1a2b3c4d5e6f7a8b9c0d1e": "view.genially.com",
  "https://www.canva.com/design/DAFabc12345/AbCdEfGhIjKlMnOpQrStUv/view": "www.canva.com",
  "https://www.figma.com/proto/AbCdEfGhIjKlMnOpQrStUv/Kiosk?node-id=1-2": "embed.figma.com",
  "https://miro.com/app/board/uXjVAbCdEfG=/": "miro.com",
  "https://docs.google.com/presentation/d/1AbCdEfGhIjKlMnOpQrStUvWxYz0123456789/edit": "docs.google.com",
  "https://acme.h5p.com/content/1290000000000000001": "acme.h5p.com",
  "https://rise.articulate.com/share/AbCdEfGhIjKlMnOpQrStUvWxYz012345": "rise.articulate.com",
  "https://bucket.s3.example/course/story.html": "bucket.s3.example",
};

test("nothing outside loads until its button is pressed, and then it gets only our origin", async ({
  page,
  context,
  site,
  designer,
}) => {
  const requests = await standIn(context);
  const id = await designer.createProject();
  for (const [index, url] of Object.keys(PIECES).entries()) await add(designer, id, { url, title: `Piece ${index}.` });
  await visit(page, `/project/${id}`);
  await expectAccessible(page);
  expect(requests).toEqual([]);

  for (const [index, host] of Object.values(PIECES).entries()) {
    await page.getByRole("button", { name: `Piece ${index}.` }).click();
    await expect(page.frameLocator(`iframe[title="Piece ${index}."]`).locator("p")).toHaveText(host);
  }
  expect(new Set(requests.map(({ referer }) => referer))).toEqual(new Set([`${site.url}/`]));
  expect(requests[0].url).toContain("start=90");
});

test("an outside frame cannot navigate the page, and is never in it with a private frame", async ({
  page,
  context,
  site,
  designer,
  problems,
}) => {
  await standIn(context);
  const strangers = await publish(await Client.member(site), plainCourse());
  const { id, path } = await publish(designer, plainCourse(), { password: "open sesame" });
  await add(designer, id, { url: "https://outside.example/", title: "Prototype" });
  await add(designer, id, { file: pdfWith(["Private words"]), title: "Guide" });
  // Chromium keeps a public page from reaching loopback, which would not protect a real site.
  await context.route(/\/play\.\w+\.public\./, async (route) => route.fulfill({ response: await route.fetch() }));
  await context.route(/\/__stage__\/\w{12}\//, async (route) => route.fulfill({ response: await route.fetch() }));
  await signIn(context, designer);
  await visit(page, path);
  const frames = () => page.locator("iframe").evaluateAll((all) => all.map(({ src }) => src.includes("session-")));

  await page.getByRole("button", { name: "Play course" }).click();
  await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
  await page.getByRole("button", { name: "Read Guide" }).click();
  expect(await frames()).toEqual([true, true]);
  await page.getByRole("button", { name: "Play Prototype" }).click();
  expect(await frames()).toEqual([false]);

  await piece(page).locator("p").click();
  const outcome = await piece(page)
    .locator("p")
    .evaluate((_, course) => {
      setTimeout(() => location.assign(course));
      try {
        top.location.replace("https://outside.example/taken");
      } catch (error) {
        return error.name;
      }
    }, strangers.stageUrl);
  expect(outcome).toBe("SecurityError");
  await expect(piece(page).frameLocator("iframe").locator("p")).toHaveText("COURSE-OK");
  for (const name of ["Play course", "Read Guide"]) {
    await page.getByRole("button", { name }).click();
    expect(await frames()).not.toContain(false);
  }
  problems.splice(0);
});

test("a private PDF opens only in a page that was loaded with the opener policy", async ({
  page,
  context,
  designer,
}) => {
  const id = await designer.createProject({ title: "Coaching", password: "open sesame" });
  await add(designer, id, { file: pdfWith(["Private words"]) });
  await signIn(context, designer);
  await visit(page, "/account/projects");
  await page.getByRole("link", { name: "Coaching", exact: true }).click();
  const loaded = page.waitForResponse((response) => response.url().includes("?open="));
  await page.getByRole("button", { name: "Read Coaching" }).click();
  expect((await loaded).headers()["cross-origin-opener-policy"]).toBe("same-origin");
  await expect(piece(page).getByText("Private words")).toBeVisible();
});

test("a resume shows its pages once its tab is chosen", async ({ page, designer }) => {
  await designer.submit("/api/profile/resume", { resume: pdfWith(["Ten years of design"]) });
  await page.setViewportSize({ width: 375, height: 700 });
  await visit(page, `/portfolio/${designer.username}`);
  await expect(page.locator("iframe")).toHaveCount(0);
  await page.getByRole("tab", { name: "Resume" }).click();
  await expect(page.frameLocator("iframe").getByText("Ten years of design")).toBeVisible();
});

async function illustrated(designer) {
  const id = await designer.createProject({ title: "Story" });
  const pictures = [];
  for (const alt of ["One", "Two", "Three", "Four"])
    pictures.push(
      figure(await add(designer, id, { file: await picture(), alt, caption: `Of ${alt}`, layout: "side" })),
    );
  const [one, two, three, four] = pictures;
  const content = `<p>Start</p>${one}${two}<ol><li>Step${three}</li><li>Next</li></ol><table><tr><td>${four}</td><td>Cell</td></tr></table>`;
  await designer.put(`/api/projects/${id}`, { content });
  await add(designer, id, { file: pdfWith(["Guide words"]), title: "Guide" });
  await add(designer, id, { url: "https://youtu.be/dQw4w9WgXcQ", title: "Film" });
  return id;
}

async function expectEnlarges(page) {
  await page.getByRole("img", { name: "Two" }).click();
  const enlarged = page.getByRole("dialog");
  await expect(enlarged).toContainText("2 of 4");
  await page.keyboard.press("ArrowRight");
  await expect(enlarged.getByRole("img")).toHaveAttribute("alt", "Three");
  await expect(enlarged).toContainText("Of Three");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "Two" })).toBeFocused();
}

test("pictures stand side by side, in lists and in tables, and enlarge", async ({ page, designer }) => {
  const id = await illustrated(designer);
  for (const width of [375, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    await visit(page, `/project/${id}`);
    const [one, two] = await Promise.all(["One", "Two"].map((name) => page.getByRole("img", { name }).boundingBox()));
    expect([two.y, two.x > one.x + one.width]).toEqual([one.y, true]);
    await expect(page.locator("li img, td img")).toHaveCount(2);
    await expectAccessible(page);
    await expectEnlarges(page);
  }
});

for (const width of [375, 1280]) {
  test(`at ${width} px, pictures far down wait for the scripts, in boxes of their own size`, async ({
    page,
    designer,
  }) => {
    const id = await designer.createProject();
    const shapes = [
      [1600, 900],
      [40, 40],
      [600, 1200],
      [400, 3000],
      [1600, 100],
      [300, 200],
      [900, 600],
      [500, 500],
      [800, 450],
      [640, 360],
    ];
    const added = [];
    for (const [index, shape] of shapes.entries())
      added.push(await add(designer, id, { file: await picture(`${index}.png`, ...shape), alt: `Picture ${index}` }));
    const [inList, inTable, left, right, ...alone] = added.toReversed().map(figure);
    const side = (html) => html.replace("<figure", '<figure data-layout="side"');
    const content = [
      "<p>Words.</p>".repeat(20),
      ...alone,
      side(left) + side(right),
      `<ul><li><p>An item</p>${inList}</li></ul>`,
      `<table><tr><td><p>A cell with a few words in it</p></td><td>${inTable}</td></tr></table>`,
    ].join("<p>More words.</p>");
    await designer.put(`/api/projects/${id}`, { content });

    let sendScripts = () => {};
    const mayCome = new Promise((resolve) => (sendScripts = resolve));
    await page.route(/\/assets\/.*\.js$/, (route) => mayCome.then(() => route.continue()));
    await page.setViewportSize({ width, height: 400 });
    await Promise.all([page.waitForRequest(/entry\.client/), page.goto(`/project/${id}`, { waitUntil: "commit" })]);
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => {}));
    const pictures = page.locator("[data-enlarges] img");
    const loaded = () => pictures.evaluateAll((all) => all.filter((one) => one.naturalWidth > 0).length);
    const boxesOf = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) =>
          all.map((one) => one.getBoundingClientRect()).flatMap(({ x, y, width, height }) => [x, y, width, height]),
        );
    const waiting = await boxesOf("[data-enlarges] picture:not(table *), table img");
    await expect(pictures).toHaveCount(shapes.length);
    expect(await loaded()).toBe(0);

    sendScripts();
    await expect.poll(loaded).toBeGreaterThan(0);
    expect(await boxesOf("[data-enlarges] img")).toEqual(waiting.map((px) => expect.closeTo(px, -0.6)));
  });
}

test("without scripts each piece is a link", async ({ browser, site, designer }) => {
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(`${site.url}/project/${await illustrated(designer)}`);
  await expect(page.getByRole("link", { name: "Read Guide" })).toHaveAttribute("href", /Guide\.pdf$/);
  await expect(page.getByRole("link", { name: "Play Film" })).toHaveAttribute("href", /youtube\.com\/watch/);
  await expect(page.getByRole("link", { name: "Two" })).toHaveAttribute("href", /\.webp$/);
});

test("an exported site enlarges, reads and plays them too", async ({ page, context, designer }) => {
  await standIn(context);
  await illustrated(designer);
  const files = await unzip(await download(designer, "site"));
  const host = createServer((request, response) => {
    const path = decodeURI(request.url).replace("/under/", "");
    response.writeHead(files[path] ? 200 : 404, { "Content-Type": lookup(path) || "text/plain" }).end(files[path]);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  try {
    await page.goto(`http://127.0.0.1:${host.address().port}/under/story.html`);
    await expectEnlarges(page);
    await page.getByRole("link", { name: "Read Guide" }).click();
    await expect(page.frameLocator("[title=Guide]").getByText("Guide words")).toBeVisible();
    await page.getByRole("link", { name: "Play Film" }).click();
    await expect(page.locator("[title=Film]")).toHaveAttribute("sandbox", /^(?!.*top-navigation)allow-scripts/);
    await expect(page.frameLocator("[title=Film]").locator("p")).toHaveText("www.youtube-nocookie.com");
  } finally {
    host.close();
  }
});
