import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import lighthouse from "lighthouse";
import { chromium } from "playwright";
import sharp from "sharp";
import { ladder } from "../samples/courses/ladder";
import { packageFiles } from "../samples/packaging";
import { chromiumOptions } from "../scripts/support/chromium";
import { Client } from "../scripts/support/client";
import { freePorts, type Site } from "../scripts/support/site";
import { median, type Row } from "./measuring";
import { writePackage } from "./packages";

export async function browserRows(site: Site): Promise<Row[]> {
  const pages = await publicPages(site);
  const [port] = await freePorts(1);
  const options = chromiumOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...(options.args ?? []), `--remote-debugging-port=${port}`],
  });
  try {
    const rows: Row[] = [];
    for (const [name, path] of Object.entries(pages)) {
      const page = await browser.newPage();
      const scripts: Promise<Buffer>[] = [];
      page.on(
        "response",
        (response) => /javascript/.test(response.headers()["content-type"] ?? "") && scripts.push(response.body()),
      );
      await page.goto(site.url + path);
      // Scripts are asked for after the first paint, by when the network may already have been idle.
      await page.locator("html[data-scripted]").waitFor();
      await page.waitForTimeout(1000);
      const kb = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0) / 1024;
      await page.close();

      const scores = { performance: [] as number[], accessibility: [] as number[] };
      for (let round = 0; round < 3; round++) {
        const result = await lighthouse(site.url + path, {
          port,
          onlyCategories: Object.keys(scores),
          logLevel: "error",
        });
        for (const [category, list] of Object.entries(scores))
          list.push(Math.round(100 * (result?.lhr.categories[category]?.score ?? 0)));
      }
      const [speed, access] = [median(scores.performance), Math.min(...scores.accessibility)];
      rows.push({
        work: `${name}: script; Lighthouse performance, accessibility`,
        measured: `${kb.toFixed(1)} KB; ${speed}, ${access}`,
        target: "≤ 120 KB; 95, 100",
        holds: kb <= 120 && speed >= 95 && access === 100,
      });
    }
    return rows;
  } finally {
    await browser.close();
  }
}

async function publicPages(site: Site): Promise<Record<string, string>> {
  const owner = await Client.member(site);
  await owner.put("/api/profile", {
    name: "Sample Designer",
    title: "Learning designer",
    bio: "A sample for the benchmark.",
  });
  const course = readFileSync(await writePackage("ladder.zip", packageFiles(ladder, "scorm12")));
  let id = "";
  for (const name of ["refund", "invoice", "ladder"]) {
    id = await owner.createProject({
      title: `Sample: ${name}`,
      description: "A sample for the benchmark.",
      content: "Some words about it.",
    });
    await owner.uploadCourse(id, course);
    await owner.submit(`/api/projects/${id}/image`, {
      project_image: new File(
        [new Uint8Array(await sharp(`public/samples/${name}.svg`).png().toBuffer())],
        "cover.png",
      ),
    });
  }
  return {
    Landing: "/",
    Portfolio: `/portfolio/${owner.username}`,
    Project: `/project/${id}`,
    Search: "/search?q=sample",
  };
}
