import { test as base, courseOf, expect, expectAccessible, visit } from "../support/browser";

const test = base.extend({
  staysLocal: [
    async ({ context, site }, use) => {
      const origins = new Set();
      context.on("request", (request) => /^http/.test(request.url()) && origins.add(new URL(request.url()).origin));
      await use();
      expect([...origins].filter((origin) => origin !== site.url && origin !== site.contentUrl)).toEqual([]);
    },
    { auto: true },
  ],
});

test.use({ viewport: { width: 375, height: 720 } });

async function open(page, path) {
  await visit(page, `/examples/${path}`);
  const sources = [];
  for (const picture of await page.locator("main img:visible").all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    sources.push(await picture.getAttribute("src"));
  }
  expect(sources, "no picture is shown twice").toEqual([...new Set(sources)]);
  await expectAccessible(page);
}

test("a course has a write-up with pictures in each layout", async ({ page }) => {
  await open(page, "amara/ladders");
  for (const [layout, count] of Object.entries({ text: 1, wide: 1, side: 2 }))
    await expect(page.locator(`.writing [data-layout=${layout}] figure:has(figcaption) img`)).toHaveCount(count);
  await page.getByRole("button", { name: "Play course" }).click();
  await expect(courseOf(page).getByRole("button", { name: "Start" })).toBeVisible();
});

test("a video leads, and plays with its poster and captions", async ({ page, request }) => {
  await open(page, "amara/handover");
  const video = page.locator(".lead-piece video");
  expect((await request.get(await video.getAttribute("poster"))).ok()).toBe(true);
  await video.evaluate((element) => element.play());
  await expect.poll(() => video.evaluate((element) => element.currentTime)).toBeGreaterThan(0.5);
  await video.evaluate((element) => {
    element.pause();
    element.currentTime = 19;
  });
  await expect
    .poll(() => video.evaluate((element) => element.textTracks[0].activeCues?.[0]?.text))
    .toContain("repeats that job");
});

test("a guide leads and its slides follow, both with text that says they are samples", async ({ page, request }) => {
  await open(page, "tomas/coaching");
  for (const [place, text] of [
    [".lead-piece", "Sample facilitator guide"],
    [".writing", "Sample briefing for team leads"],
  ]) {
    const piece = page.locator(`${place} .piece`);
    await piece.getByRole("button", { name: /^Read/ }).click();
    const viewer = piece.frameLocator("iframe");
    await expect(viewer.locator(".textLayer").getByText(text)).toBeVisible();
    await expect(viewer.getByText(/Page \d of 4/)).toBeVisible();
    const file = await request.get(await piece.getByRole("link", { name: "PDF file" }).getAttribute("href"));
    expect(file.headers()["content-type"]).toBe("application/pdf");
    expect((await file.body()).length).toBeLessThan(150_000);
  }
});

test("a prototype can be clicked through in its frame, and started again", async ({ page }) => {
  await open(page, "jonah/first-week");
  await page.getByRole("button", { name: "Play Monday’s shift" }).click();
  const prototype = page.frameLocator(".lead-piece iframe");
  await expect(prototype.getByText("Sample prototype")).toBeVisible();
  for (const [reply, result, next] of [
    ["Welcome back", "print a form", "Next visitor"],
    ["Over there", "the wrong way", "Next visitor"],
    ["ask Noor", "sorts it out", "End the shift"],
  ]) {
    await prototype.getByRole("button", { name: reply }).click();
    await expect(prototype.getByRole("status")).toContainText(result);
    await prototype.getByRole("button", { name: next }).click();
  }
  await prototype.getByRole("button", { name: "Start again" }).click();
  await expect(prototype.getByText("Visitor 1 of 3")).toBeVisible();
  await expect(prototype.getByRole("button", { pressed: true })).toHaveCount(0);
});

test("a written piece has headings, a list, a table and pictures", async ({ page }) => {
  await open(page, "jonah/rubrics");
  const writing = page.locator(".writing");
  await expect(writing.getByRole("heading", { name: "From adjectives to actions" })).toBeVisible();
  await expect(writing.getByRole("listitem")).toHaveCount(3);
  await expect(writing.getByRole("columnheader", { name: "It now says" })).toBeVisible();
  await expect(writing.locator("figure img")).toHaveCount(2);
});
