import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { lookup } from "mime-types";
import { VIEWER } from "../../app/domain/files/views.server";
import { viewerPage } from "../../app/stage/pdf/page";
import { expect, expectAccessible, test } from "../support/browser";
import { addArtefact, pdf } from "../support/files";
import { links, pageRef, pdfOf, pdfWith } from "../support/pdfs";

async function upload(designer, file, fields = {}) {
  const id = await designer.createProject(fields);
  await addArtefact(designer, id, { file, title: "Guide" });
  const { url } = (await designer.get(`/api/projects/${id}`)).json.artefacts[0];
  return { url, viewer: new URL(VIEWER, url).href };
}

const textOn = (page, text) => page.locator(".textLayer").getByText(text, { exact: true });
const widthOfPage = async (page, index = 0) => (await page.locator(".page").nth(index).boundingBox()).width;
const overflowOf = (page) => page.locator("#pages").evaluate((pages) => pages.scrollWidth - pages.clientWidth);
const scrollToEnd = (page) => page.locator("#pages").evaluate((pages) => pages.scrollTo(0, pages.scrollHeight));
const padding = { content: Buffer.alloc(1_500_000, " ") };
const large = () => pdfOf([{ text: "First" }, ...Array(8).fill({}), padding, padding, padding, { text: "Last" }]);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, deviceScaleFactor: 3 });

  test("pages fit the width, are sharp, and have selectable text over the drawn text", async ({ page, designer }) => {
    await page.goto((await upload(designer, pdfWith(["Ladder safety", "Two"], "Guide #1 <é>?.pdf"))).viewer);
    const text = textOn(page, "Ladder safety");
    await text.click({ clickCount: 3 });
    expect(await page.evaluate(() => getSelection().toString().trim())).toBe("Ladder safety");
    await expect(page.getByText("Page 1 of 2")).toBeVisible();

    const [sheet, words] = [await page.locator(".page").first().boundingBox(), await text.boundingBox()];
    expect(sheet.width).toBeGreaterThan(285);
    expect(await overflowOf(page)).toBe(0);
    expect((words.x - sheet.x) / sheet.width).toBeCloseTo(72 / 612, 2);
    expect((words.y + words.height * 0.8 - sheet.y) / sheet.height).toBeCloseTo(96 / 792, 2);
    expect(
      await page
        .locator(".page canvas")
        .first()
        .evaluate((canvas) => canvas.width),
    ).toBeGreaterThan(850);
    await expectAccessible(page);
  });

  test("a wider page later in the document fits too", async ({ page, designer }) => {
    await page.goto((await upload(designer, pdfOf([{ text: "Upright" }, { text: "Wide", size: [792, 612] }]))).viewer);
    await expect(textOn(page, "Wide")).toBeVisible();
    await expect.poll(() => overflowOf(page)).toBe(0);
  });
});

test("the keyboard scrolls and zooms, and a resized window is fitted again", async ({ page, designer }) => {
  await page.goto((await upload(designer, pdfWith(["One"]))).viewer);
  await expect(textOn(page, "One")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.locator("#pages").evaluate((pages) => pages.scrollTop)).toBeGreaterThan(0);
  const fitted = await widthOfPage(page);
  await page.getByRole("button", { name: "Zoom in" }).press("Enter");
  expect((await widthOfPage(page)) / fitted).toBeCloseTo(1.5, 1);
  await page.getByRole("button", { name: "Zoom out" }).press("Enter");
  await page.setViewportSize({ width: 600, height: 400 });
  await expect.poll(() => widthOfPage(page)).toBeLessThan(600);
  expect(await overflowOf(page)).toBe(0);
});

test("only the pages near the reader stay drawn", async ({ page, designer }) => {
  await page.goto((await upload(designer, pdfWith(Array.from({ length: 500 }, (_, n) => `Step ${n + 1}`)))).viewer);
  for (let number = 1; number <= 500; number += 33) {
    await page.locator(`.page[data-page-number="${number}"]`).evaluate((sheet) => sheet.scrollIntoView());
    await expect(textOn(page, `Step ${number}`)).toBeVisible();
  }
  await expect(page.getByText("Page 496 of 500")).toBeVisible();
  expect(await page.locator(".page canvas").count()).toBeLessThanOrEqual(12);
});

test("web and mail links open in a new tab, inner links scroll, and nothing else runs", async ({ page, designer }) => {
  const script = "/S /JavaScript /JS (app.alert\\(1\\))";
  const urls = ["https://example.com/", "mailto:ada@example.com", "ftp://example.com/", "javascript:alert\\(1\\)"];
  const entries = links(...urls.map((url) => `/S /URI /URI (${url})`), script, `/S /GoTo /D [${pageRef(3)} /Fit]`);
  const file = pdfOf([{ text: "One", entries }, {}, { text: "Three" }], { catalogue: `/OpenAction << ${script} >>` });
  const dialogs = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.dismiss()));
  await page.goto((await upload(designer, file)).viewer);

  const found = page.getByRole("main").getByRole("link");
  await expect(found).toHaveCount(3);
  for (const [index, url] of urls.slice(0, 2).entries()) {
    await expect(found.nth(index)).toHaveAttribute("href", url);
    await expect(found.nth(index)).toHaveAttribute("target", "_blank");
    await expect(found.nth(index)).toHaveAttribute("rel", /noopener/);
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: "Go to another part of this document" }).click();
  await expect(page.getByText("Page 3 of 3")).toBeVisible();
  expect(dialogs).toEqual([]);
});

test("a tagged PDF with links is accessible", async ({ page, designer }) => {
  await page.setContent('<h1>Ladders</h1><p>Read <a href="https://example.com/">the rules</a> first.</p>');
  await page.goto((await upload(designer, new File([await page.pdf({ tagged: true })], "Tagged.pdf"))).viewer);
  await page.locator(".structTree").waitFor({ state: "attached" });
  await page.locator(".annotationLayer a").waitFor();
  await expectAccessible(page);
});

test("an encrypted PDF asks for its password, and nothing is stored", async ({ page, designer }) => {
  await page.goto((await upload(designer, pdfOf([{ text: "Secret" }], { password: "rungs" }))).viewer);
  const field = page.getByLabel("This PDF needs a password");
  await field.fill("wrong");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("That password is not right. Try again.");
  await expectAccessible(page);
  await field.fill("rungs");
  await field.press("Enter");
  await expect(textOn(page, "Secret")).toBeVisible();

  const stored = await page.evaluate(async () => [
    ...Object.keys({ ...localStorage, ...sessionStorage }),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...[window.name, document.cookie, history.state].filter(Boolean),
  ]);
  expect(stored).toEqual([]);
});

test("a damaged PDF says so, and can be downloaded", async ({ page, designer }) => {
  await page.goto((await upload(designer, pdf())).viewer);
  await expect(page.getByRole("alert")).toContainText("This PDF is damaged");
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the PDF" }).click();
  expect((await download).suggestedFilename()).toBe("Storyboard.pdf");
});

test("a large PDF comes in pieces, and one that fails can be tried again", async ({ page, designer, problems }) => {
  const { url, viewer } = await upload(designer, large());
  await page.goto(viewer);
  await expect(textOn(page, "First")).toBeVisible();
  await page.route(url, (route) => route.abort());
  await page.locator('.page[data-page-number="11"]').evaluate((sheet) => sheet.scrollIntoView());
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  problems.length = 0;

  await page.unroute(url);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText(/Page \d+ of 13/)).toBeVisible();
  await scrollToEnd(page);
  await expect(textOn(page, "Last")).toBeVisible();
});

test("without scripts there is a link to the file", async ({ browser, designer }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto((await upload(designer, pdfWith(["One"]))).viewer);
  await expect(page.getByRole("link", { name: "Download the PDF" })).toBeVisible();
  await expect(page.getByRole("status")).toBeHidden();
  await page.close();
});

test("the viewer has a strict policy, and a private PDF has an opener policy too", async ({ designer }) => {
  const open = await upload(designer, pdfWith(["One"]));
  const { headers } = await fetch(open.viewer);
  expect(Object.fromEntries(headers)).toMatchObject({
    "cache-control": "private, no-cache",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
  });
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'(?!.*unsafe)/);

  const hidden = await upload(designer, pdfWith(["One"]), { visibility: "draft" });
  const policyOf = async (url) => (await fetch(url, { method: "HEAD" })).headers.get("cross-origin-opener-policy");
  const policies = await Promise.all([open.viewer, hidden.viewer, hidden.url].map(policyOf));
  expect(policies).toEqual([null, "same-origin", "same-origin"]);
});

test("it works in a frame, from a static host that sends no ranges, and says when it is ready", async ({ page }) => {
  const files = {
    "index.html": `<link rel="icon" href="data:,"><script>onmessage = ({ data }) => { document.title = data.stage }</script>
      <iframe src="work/a/viewer.html" sandbox="allow-scripts allow-same-origin" width="640" height="360"></iframe>`,
    "work/a/viewer.html": viewerPage({ title: "Guide", file: "guide.pdf", assets: "../../assets/stage/" }),
    "work/a/guide.pdf": Buffer.from(await large().arrayBuffer()),
  };
  const host = createServer(async ({ url }, response) => {
    const path = url.replace("/folio/", "");
    const body = files[path] ?? (await readFile(path.replace("assets/stage/pdf/", "build/stage/pdf/")));
    response.writeHead(200, { "Content-Type": lookup(path) || "application/octet-stream" }).end(body);
  });
  await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://127.0.0.1:${host.address().port}/folio/index.html`);
    await expect(page).toHaveTitle("ready");
    await expect(textOn(page.frameLocator("iframe"), "First")).toBeVisible();
  } finally {
    host.close().closeAllConnections();
  }
});
