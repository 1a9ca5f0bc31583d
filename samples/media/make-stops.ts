/** Remakes the pictures of the samples' stops, from the built site: `npx tsx samples/media/make-stops.ts`. */
import { chromium } from "playwright";
import sharp from "sharp";
import { type SampleCourse, samplePackageId } from "../../app/domain/courses/samples";
import { SAMPLE_STOP_SIZE, SAMPLE_TOURS } from "../../app/domain/samples/tours";
import { chromiumOptions } from "../../scripts/support/chromium";
import { startSite } from "../../scripts/support/site";

const PAGES: Record<SampleCourse, string> = { ladder: "amara/ladders", refund: "tomas/refund", invoice: "mei/invoice" };

const [site, browser] = await Promise.all([startSite(), chromium.launch(chromiumOptions())]);
const page = await browser.newPage({ viewport: SAMPLE_STOP_SIZE });
for (const course of Object.keys(PAGES) as SampleCourse[]) {
  const html = await (await fetch(`${site.url}/examples/${PAGES[course]}`)).text();
  const [grant] = new RegExp(`play\\.${samplePackageId(course)}[^/]+`).exec(html) ?? [];
  for (const { screen } of SAMPLE_TOURS[course]) {
    await page.goto("about:blank");
    await page.goto(`${site.contentUrl}/${grant}/index.html#${screen}`, { waitUntil: "networkidle" });
    await sharp(await page.screenshot({ animations: "disabled" }))
      .webp({ quality: 70 })
      .toFile(`public/samples/${course}-${screen}.webp`);
  }
}
await Promise.all([browser.close(), site.close()]);
