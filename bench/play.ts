import { readFileSync } from "node:fs";
import { basename, delimiter } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Frame, type Page } from "playwright";
import { chromiumOptions } from "../scripts/support/chromium";
import { Client } from "../scripts/support/client";
import { freePorts, type Site, startSite } from "../scripts/support/site";
import { screenDrawn, settledScreen } from "./first-screen";
import { inRounds, type Row, timed, whole } from "./measuring";
import { serveWithNginx } from "./play-baseline";
import { writePlayCourse } from "./play-course";
import { SlowLink } from "./slow-link";

const READING_MS = 10_000;
const TARGET = 0.4;

/** A page with a Play button, and the frame in it that will hold the course's frame. */
interface Side {
  url: string;
  holder(page: Page): Frame | undefined;
}

interface Rig {
  site: Site;
  link: SlowLink;
  browser: Browser;
  owner: Client;
  /** The app, through the link. */
  origin: string;
}

/** `PLAY_ZIPS` names more courses to measure, separated as `PATH` is. */
export async function playRows(): Promise<Row[]> {
  const [appPort = 0, contentPort = 0] = await freePorts(2);
  // The two hosts are two sites, so the stage has a process and a cache of its own.
  const site = await startSite({ CONTENT_URL: `http://127.0.0.1:${contentPort}` });
  const [link, browser] = [new SlowLink(), await chromium.launch(chromiumOptions())];
  try {
    await link.relay(appPort, Number(site.env.PORT));
    await link.relay(contentPort, Number(site.env.CONTENT_PORT));
    const rig = { site, link, browser, owner: await Client.member(site), origin: `http://localhost:${appPort}` };
    const rows = await rowsFor(rig, await writePlayCourse());
    for (const zip of process.env.PLAY_ZIPS?.split(delimiter) ?? []) {
      // One that cannot be judged, such as a course that draws on a canvas, does not cost the others their rows.
      const unjudged = ({ message }: Error): Row[] => [{ work: basename(zip), measured: message, target: "none" }];
      rows.push(...(await rowsFor(rig, zip, basename(zip)).catch(unjudged)));
    }
    return rows;
  } finally {
    link.close();
    await Promise.all([browser.close(), site.close()]);
  }
}

async function rowsFor(rig: Rig, zip: string, name?: string): Promise<Row[]> {
  const { site, link, browser, owner, origin } = rig;
  link.isSlow = false;
  const id = await owner.createProject({ title: "A course", description: "A sample for the benchmark." });
  const { json } = await owner.uploadCourse(id, readFileSync(zip));
  if (json.error) throw new Error(`${zip}: ${json.error}`);
  const holder = (page: Page) => page.frames().find((frame) => /__stage__(#|$)/.test(frame.url()));
  const ours: Side = { url: `${origin}/project/${id}`, holder };

  const { shown, frame } = await afterPlay(browser, ours, 0, async (page) => ({
    shown: await settledScreen(page, () => holder(page)),
    frame: await holder(page)?.$eval("iframe", ({ src, offsetWidth: width, offsetHeight: height }) => ({
      src,
      width,
      height,
    })),
  }));
  if (!frame) throw new Error("The course has left its frame.");
  const nginx = await serveWithNginx(site, link, frame);
  const theirs: Side = { url: nginx.url, holder: (page) => page.mainFrame() };
  try {
    const shownThere = await afterPlay(browser, theirs, 0, (page) => settledScreen(page, () => theirs.holder(page)));
    const screen = shown.filter((thing) => shownThere.includes(thing));
    if (screen.length < shown.length / 2) throw new Error(`${zip} opens on another screen under nginx.`);

    const time = (side: Side, readingMs: number) => () =>
      afterPlay(browser, side, readingMs, (page) => timed(() => screenDrawn(() => side.holder(page), screen)));
    const cases: Record<string, () => Promise<number>> = { [name ?? "a generated course"]: time(ours, READING_MS) };
    if (!name) {
      cases["the same, by a share link"] = time({ url: origin + (await shareLink(owner, id)), holder }, READING_MS);
      cases["the same, with Play pressed at once"] = time(ours, 0);
    }
    link.isSlow = true;
    const [baseline = 0, ...times] = await inRounds([time(theirs, 0), ...Object.values(cases)]);
    return Object.keys(cases).map((work, index) => {
      const ratio = (times[index] ?? 0) / baseline;
      return {
        work: `Play to first screen: ${work}`,
        measured: `${whole(times[index] ?? 0)} ms`,
        baseline: `nginx with gzip ${whole(baseline)} ms`,
        ratio,
        ...(index === 0 ? { target: `≤ ${TARGET}×`, holds: ratio <= TARGET } : { target: "none" }),
      };
    });
  } finally {
    nginx.stop();
  }
}

/** As a new visitor, with an empty cache. The time spent reading runs from the page's load. */
async function afterPlay<Result>(
  browser: Browser,
  { url }: Side,
  readingMs: number,
  watch: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  try {
    await page.goto(url);
    const play = page.locator("button.play").first();
    await Promise.all([play.waitFor(), sleep(readingMs)]);
    const [result] = await Promise.all([watch(page), play.dispatchEvent("click")]);
    return result;
  } finally {
    await page.close();
  }
}

/** The path of the project's page under a new share link, where every file is checked with the server before each use. */
async function shareLink(owner: Client, id: string): Promise<string> {
  const { url } = (await owner.post("/api/share-links", { label: "Bench", project_ids: [id] })).json;
  const { pathname } = new URL(url);
  return new RegExp(`${pathname}/\\w{20}`).exec((await owner.get(pathname)).text)?.[0] ?? pathname;
}
