import { gzipSync } from "node:zlib";
import lighthouse from "lighthouse";
import { type Browser, chromium, type Response } from "playwright";
import { chromiumOptions } from "../scripts/support/chromium";
import { freePorts, type Site } from "../scripts/support/site";
import { median, type Row } from "./measuring";
import { publicPages } from "./public-pages";

const LIGHTHOUSE_RUNS = 5;

export async function browserRows(site: Site): Promise<Row[]> {
  const pages = await publicPages(site);
  const [port = 0] = await freePorts(1);
  const options = chromiumOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...(options.args ?? []), `--remote-debugging-port=${port}`],
  });
  try {
    const rows: Row[] = [];
    for (const { name, path, maxScriptKb } of pages) {
      const { scriptKb, aheadKb } = await loadedBeforeAnyPress(browser, site.url + path);
      const { speed, slowest, access } = await lighthouseScores(port, site.url + path);
      rows.push({
        work: `${name}: script; Lighthouse performance, accessibility`,
        measured: `${scriptKb.toFixed(1)} KB; ${speed} (lowest ${slowest}), ${access}`,
        target: `≤ ${maxScriptKb} KB; 95, 100`,
        holds: scriptKb <= maxScriptKb && speed >= 95 && access === 100,
      });
      if (aheadKb > 0)
        rows.push({
          work: `${name}: fetched for Play, and not run`,
          measured: `${aheadKb.toFixed(1)} KB`,
          target: "none",
        });
    }
    return rows;
  } finally {
    await browser.close();
  }
}

/** The page's script is all that runs, in any of its frames. Both figures are gzipped. */
async function loadedBeforeAnyPress(browser: Browser, url: string): Promise<{ scriptKb: number; aheadKb: number }> {
  const page = await browser.newPage();
  const [scripts, ahead, outside] = [[] as Response[], [] as Response[], [] as string[]];
  page.on("request", (request) => new URL(request.url()).hostname === "localhost" || outside.push(request.url()));
  page.on("response", (response) => {
    const type = response.request().resourceType();
    if (type === "script") scripts.push(response);
    else if (type === "fetch" && response.frame() !== page.mainFrame()) ahead.push(response);
  });
  await page.goto(url);
  // Scripts are asked for after the first paint, by when the network may already have been idle.
  await page.locator("html[data-scripted]").waitFor();
  await page.waitForTimeout(3000);
  await page.close();
  if (outside.length > 0) throw new Error(`${url} asked another host for ${outside.join(", ")}`);
  return { scriptKb: await gzippedKb(scripts), aheadKb: await gzippedKb(ahead) };
}

/** A browser forgets a frame's answers once the frame has gone, so each is fetched again. */
async function gzippedKb(responses: Response[]): Promise<number> {
  const bodies = await Promise.all(responses.map(async (response) => (await fetch(response.url())).arrayBuffer()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1024;
}

async function lighthouseScores(port: number, url: string): Promise<Record<"speed" | "slowest" | "access", number>> {
  const scores = { performance: [] as number[], accessibility: [] as number[] };
  for (let failures = 0; scores.performance.length < LIGHTHOUSE_RUNS; ) {
    const { lhr } = (await lighthouse(url, { port, onlyCategories: Object.keys(scores), logLevel: "error" })) ?? {};
    // Now and then Lighthouse cannot read its own trace, and gives no score.
    if (typeof lhr?.categories.performance?.score !== "number") {
      const cause = lhr?.runtimeError?.message ?? lhr?.audits.metrics?.errorMessage;
      if (++failures > LIGHTHOUSE_RUNS) throw new Error(`Lighthouse could not score ${url}. ${cause}`);
      console.error(`Lighthouse is run again for ${url}. ${cause}`);
      continue;
    }
    for (const [category, list] of Object.entries(scores))
      list.push(Math.round(100 * (lhr.categories[category]?.score ?? 0)));
  }
  return {
    speed: median(scores.performance),
    slowest: Math.min(...scores.performance),
    access: Math.min(...scores.accessibility),
  };
}
