import { mkdirSync } from "node:fs";
import { chromium, type Page } from "playwright";
import sharp from "sharp";
import { chromiumOptions } from "./support/chromium";
import { startSite } from "./support/site";

const FOLDER = "docs/screenshots";
const PAGES = {
  studio: "/examples/amara",
  editorial: "/examples/tomas",
  nocturne: "/examples/mei",
  banner: "/examples/jonah",
  project: "/examples/tomas/refund",
  process: "/examples/amara/ladders#process",
  impact: "/examples/tomas/refund#impact",
};
const TO_THE_QUIZ = ["Start", "Continue", "Tag it and fetch another", "Continue", "Three", "Continue"];

const site = await startSite();
const browser = await chromium.launch(chromiumOptions());
try {
  mkdirSync(FOLDER, { recursive: true });
  const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 860 } });
  for (const [name, path] of Object.entries(PAGES)) {
    await page.goto(path, { waitUntil: "networkidle" });
    await save(page, name);
  }

  await page.goto("/examples/amara/ladders?play=lms");
  const course = page.frameLocator(".player iframe").frameLocator("iframe");
  for (const name of TO_THE_QUIZ) await course.getByRole("button", { name, exact: true }).click();
  await page.frameLocator(".player iframe").getByText("Question 2 of 3", { exact: true }).waitFor();
  await page.mouse.move(0, 0);
  await save(page, "player");
} finally {
  await browser.close();
  await site.close();
}

async function save(page: Page, name: string): Promise<void> {
  await sharp(await page.screenshot())
    .webp({ quality: 84 })
    .toFile(`${FOLDER}/${name}.webp`);
  console.log(`${FOLDER}/${name}.webp`);
}
