import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { type Browser, chromium, type Page } from "playwright";
import type { Finding } from "../app/domain/courses/check-up/finding";
import { chromiumOptions } from "./support/chromium";
import { Client } from "./support/client";
import { startSite } from "./support/site";

const SETTLE_MS = Number(process.env.SETTLE_MS) || 3000;
const COLUMNS = [
  "Package",
  "Result",
  "Tool",
  "Standard",
  "Launch page",
  "Title",
  "Missing files",
  "Blocked hosts",
  "First screen",
  "LMS log",
  "Check-up",
];

const [folder, out = "package-report"] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: npm run try-packages -- <folder of packages> [folder for the report]");
  process.exit(2);
}

const names = readdirSync(folder).filter((name) => !name.startsWith(".") && statSync(join(folder, name)).isFile());
const site = await startSite();
const browser = await chromium.launch(chromiumOptions());
try {
  mkdirSync(out, { recursive: true });
  const designer = await Client.member(site);
  const rows = [COLUMNS, COLUMNS.map(() => "---")];
  for (const name of names.sort()) {
    const row = [name, ...(await tryPackage(browser, designer, join(folder, name)))];
    console.log(row.join(" | "));
    rows.push(row);
  }
  const table = rows.map(
    (row) => `| ${COLUMNS.map((_, index) => row[index]?.replaceAll("|", "\\|") ?? "").join(" | ")} |\n`,
  );
  writeFileSync(join(out, "report.md"), table.join(""));
  console.log(`\nThe table and screenshots are in ${out}.`);
} finally {
  await browser.close();
  await site.close();
}

async function tryPackage(browser: Browser, designer: Client, path: string): Promise<string[]> {
  const { base, name } = parse(path);
  const id = await designer.createProject({ title: name });
  const upload = await designer.uploadCourse(id, readFileSync(path), base);
  if (upload.status !== 200) return [`refused: ${upload.json?.error ?? upload.status}`];

  const { tool, standard, title, launch_url: launchUrl } = upload.json.project.course;
  const launchPage = decodeURIComponent(launchUrl.split("/").slice(4).join("/"));
  const [result = "", ...seen] = await playAsVisitor(browser, `${site.url}/project/${id}`, join(out, `${name}.png`));
  const { findings } = (await designer.get(`/api/projects/${id}/check-up`)).json as { findings: Finding[] };
  const found = findings.map(({ kind, items }) => `${kind}: ${items.slice(0, 8).join(", ")}`).join("; ");
  return [result, tool ?? "", standard, launchPage, title, ...seen, found];
}

async function playAsVisitor(browser: Browser, url: string, screenshot: string): Promise<string[]> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 1000 } });
  const [missing, blocked] = [new Set<string>(), new Set<string>()];
  context.on("response", (response) => {
    if (response.status() === 404 && !response.url().includes("/__stage__/"))
      missing.add(response.url().split("/").at(-1) ?? "");
  });
  await context.route(
    ({ hostname }) => hostname !== "localhost",
    (route) => {
      blocked.add(new URL(route.request().url()).hostname);
      return route.abort();
    },
  );
  try {
    const page = await context.newPage();
    await page.goto(url);
    const simulate = page.getByRole("button", { name: "Simulate LMS" });
    const play = page.getByRole("button", { name: "Play course" });
    await play.waitFor();
    await ((await simulate.count()) > 0 ? simulate : play).click();
    await page.waitForTimeout(SETTLE_MS);
    await followOwnTabOffer(page);
    const shown = context.pages().at(-1) ?? page;
    await shown.screenshot({ path: screenshot });
    const result = shown === page ? "opened" : "opened in its own tab";
    return [
      result,
      [...missing].slice(0, 4).join(", "),
      [...blocked].join(", "),
      await courseText(shown),
      await logText(shown),
    ];
  } finally {
    await context.close();
  }
}

async function followOwnTabOffer(page: Page): Promise<void> {
  for (const frame of page.frames()) {
    const offer = frame.getByRole("link", { name: "Continue in its own tab" }).first();
    if (!(await offer.isVisible().catch(() => false))) continue;
    await offer.click();
    return page.waitForTimeout(SETTLE_MS);
  }
}

async function courseText(page: Page): Promise<string> {
  const frames = page.frames().filter((frame) => frame.url().startsWith(site.contentUrl) && !isStage(frame.url()));
  const texts = await Promise.all(
    frames.map((frame) => frame.evaluate<string>("document.body?.innerText ?? ''").catch(() => "")),
  );
  return texts.join(" ").replace(/\s+/g, " ").trim().slice(0, 70);
}

async function logText(page: Page): Promise<string> {
  const stage = page.frames().find((frame) => isStage(frame.url()));
  const [calls = 0, problems = []] = [
    await stage?.locator(".log li").count(),
    await stage?.locator(".log .problem").allTextContents(),
  ];
  return calls ? [`${calls} shown`, ...new Set(problems)].slice(0, 4).join("; ") : "";
}

function isStage(url: string): boolean {
  return /\/__stage__(#|$)/.test(url);
}
