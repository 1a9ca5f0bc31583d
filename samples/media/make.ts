/** Remakes the committed PDFs, video and posters from `sources/`: `npx tsx samples/media/make.ts`. It needs ffmpeg. */
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright";
import sharp from "sharp";
import { chromiumOptions } from "../../scripts/support/chromium";

const FPS = 24;
const MOVING_FRAMES = 19;
/** The cues in `handover.vtt` are timed to this. */
const SCENE_FRAMES = 3.5 * FPS;

const browser = await chromium.launch(chromiumOptions());
await makePdf("coaching-guide", 560, 792, 2.5);
await makePdf("coaching-slides", 960, 540, 1.5);
await makeVideo("handover");
await browser.close();

async function makePdf(name: string, width: number, height: number, posterScale: number): Promise<void> {
  const page = await openSource(name, width, height, posterScale);
  await savePoster(page, name);
  await page.pdf({ path: `samples/media/${name}.pdf`, width, height, printBackground: true, tagged: true });
}

async function makeVideo(name: string): Promise<void> {
  const page = await openSource(name, 1280, 720, 1);
  const frames: Buffer[] = [];
  for (let scene = 0; scene < (await page.locator("section").count()); scene++) {
    await page.evaluate(startScene, scene);
    for (let frame = 0; frame < SCENE_FRAMES; frame++) {
      if (frame >= MOVING_FRAMES) frames.push(frames.at(-1) as Buffer);
      else {
        // The first scene starts at rest, so that playing does not jump from the poster to a blank.
        await page.evaluate(seek, ((scene === 0 ? MOVING_FRAMES : frame) * 1000) / FPS);
        frames.push(await page.screenshot({ type: "jpeg", quality: 98 }));
      }
    }
    if (scene === 0) await savePoster(page, name);
  }
  const input = `-v error -y -f image2pipe -c:v mjpeg -framerate ${FPS} -i -`;
  const colour = "-vf scale=out_range=tv:out_color_matrix=bt709,format=yuv420p -colorspace bt709";
  const output = `-c:v libx264 -preset veryfast -crf 27 -movflags +faststart samples/media/${name}.mp4`;
  execFileSync("ffmpeg", `${input} ${colour} ${output}`.split(" "), { input: Buffer.concat(frames) });
}

async function openSource(name: string, width: number, height: number, deviceScaleFactor: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  await page.goto(pathToFileURL(`samples/media/sources/${name}.html`).href);
  await page.evaluate(() => document.fonts.ready);
  return page;
}

async function savePoster(page: Page, name: string): Promise<void> {
  await sharp(await page.screenshot())
    .webp({ quality: 75 })
    .toFile(`public/samples/${name}.webp`);
}

function startScene(index: number): void {
  const scene = document.querySelectorAll("section")[index];
  document.querySelector(".now")?.classList.remove("now");
  scene?.classList.add("now");
  document.body.style.setProperty("--seconds", scene?.dataset.seconds ?? "");
  for (const animation of document.getAnimations()) animation.pause();
}

function seek(milliseconds: number): void {
  for (const animation of document.getAnimations()) animation.currentTime = milliseconds;
  const left = Number.parseFloat(
    getComputedStyle(document.querySelector(".spent") as Element).strokeDashoffset.replace("calc(", ""),
  );
  document.querySelector("#count")?.replaceChildren(String(Math.round(90 - left)));
}
