import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "playwright/test";
import { type Client, PASSWORD } from "../../scripts/support/client";
import { publish } from "../support/browser";
import type { Browser } from "./support/browser";
import { builtApp, slides } from "./support/courses";
import { test } from "./support/fixtures";
import type { Frame } from "./support/frame";
import { HOSTS } from "./support/launch";

const PROJECT_PASSWORD = "open sesame";

test("a course is uploaded through the form, plays, and resumes after a reload", async ({ tab, designer, width }) => {
  const file = test.info().outputPath("slides.zip");
  writeFileSync(file, slides());
  await logIn(tab, designer);
  await visit(tab, `${designer.site.url}/project/create`);
  await tab.page.type("[name=course_zip]", file);
  await tab.page.waitFor(".file-row.ready", "slides.zip");
  await tab.page.click("form button", "Create Project");
  await tab.page.waitFor("h1", "Working at height");
  expect(await tab.page.evaluate("innerWidth")).toBe(width);
  expect(await tab.page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);

  await advance(await play(tab.page), 1);
  await tab.reload();
  await tab.page.waitFor("button.play", "Continue where you left off");
  await advance(await play(tab.page), 2);
});

test("a course fills a phone's screen, and keeps its place behind Back @phone", async ({ tab, designer, site }) => {
  await visit(tab, site.url + (await publish(designer, slides())).path);
  await advance(await play(tab.page), 1);
  const { x, y, width, height } = await tab.page.evaluate<DOMRect>(
    "document.querySelector('.player').getBoundingClientRect().toJSON()",
  );
  expect([x, y, width, height]).toEqual(await tab.page.evaluate("[0, 0, innerWidth, innerHeight]"));

  await tab.page.click(".player button", "Back");
  await advance(await play(tab.page), 2);
});

test("a course keeps its place in its own tab", async ({ tab, designer, site }) => {
  await visit(tab, site.url + (await publish(designer, slides())).path);
  await advance(await play(tab.page), 1);

  await tab.followNewTab(() => tab.page.click("a", "Open in its own tab"));
  await advance(tab.page.frame("iframe"), 2);
  await tab.reload();
  await advance(tab.page.frame("iframe"), 3);
});

test("a built app loads the files that it names from the root", async ({ tab, designer, site }) => {
  await visit(tab, site.url + (await publish(designer, await builtApp())).path);
  const course = await play(tab.page);

  expect(JSON.parse(await course.read("pre"))).toEqual({
    chunk: "shares the entry",
    style: "rgb(1, 2, 3)",
    background: 20,
    scriptedPicture: 30,
    picture: 40,
    fetched: "Kettles",
  });
});

test("a protected course plays once its password is given", async ({ tab, designer, site }) => {
  await visit(tab, site.url + (await publish(designer, slides(), { password: PROJECT_PASSWORD })).path);
  await tab.page.waitFor("h2", "This project is password protected");
  expect(await tab.page.evaluate("document.querySelectorAll('.play').length")).toBe(0);

  await tab.page.type("[name=password]", PROJECT_PASSWORD);
  await tab.page.click("button", "View Project");
  await advance(await play(tab.page), 1);
  await tab.reload();
  await advance(await play(tab.page), 2);
});

test("a share link plays a protected course without its password", async ({ tab, designer, site }) => {
  const { id } = await publish(designer, slides(), { title: "Confidential", password: PROJECT_PASSWORD });
  await logIn(tab, designer);
  await visit(tab, `${site.url}/account/share-links/new?project=${id}`);
  await tab.page.type("[name=label]", "Acme");
  await tab.page.click("button", "Create link");
  const link = await tab.page.read("input[readonly]");

  await tab.clearCookies();
  await visit(tab, link);
  await tab.page.click("h3 a", "Confidential");
  await advance(await play(tab.page), 1);
});

test("an embed plays and resumes on another site", async ({ tab, designer, site }) => {
  await visit(tab, site.url + (await publish(designer, slides())).path);
  await tab.page.click("button", "Embed");
  const page = `<!doctype html><title>A blog</title>${await tab.page.read("#embed-code")}`;
  const blog = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(page));
  await once(blog.listen(0, HOSTS.elsewhere), "listening");
  try {
    await tab.open(`http://${HOSTS.elsewhere}:${(blog.address() as AddressInfo).port}/`);
    await advance(await play(tab.page.frame("iframe")), 1);
    await tab.reload();
    await advance(await play(tab.page.frame("iframe")), 2);
  } finally {
    blog.close().closeAllConnections();
  }
});

test("a tour is made and taken, and leaves the visitor's own place alone", async ({ tab, designer, site }) => {
  const { id, path } = await publish(designer, slides());
  await logIn(tab, designer);
  await visit(tab, `${site.url}/project/tour/${id}`);
  const course = await play(tab.page);
  for (const slide of [1, 2, 3]) await advance(course, slide);
  await tab.page.click("button", "Add this place to the tour");
  await tab.page.waitFor(".notice", "saved state");
  await tab.page.type("[name=title]", "The fourth slide");
  await tab.page.click("button", "Add stop");
  await tab.page.waitFor(".stop-status", "Opens exactly there.");

  await tab.clearCookies();
  await visit(tab, site.url + path);
  await advance(await play(tab.page), 1);
  await tab.reload();
  await tab.page.click("button.take-tour");
  await tab.page.waitFor(".tour h2", "The fourth slide");
  const stage = tab.page.frame(".player iframe");
  await stage.waitFor(".course:not(:has(.curtain)) iframe");
  await advance(stage.frame("iframe"), 4);
  await tab.page.click(".tour button", "Next");
  await tab.page.waitFor(".tour a", "Write to");
  await tab.page.click(".tour .leave");
  await advance(await play(tab.page), 2);
});

async function logIn(tab: Browser, { site, username }: Client): Promise<void> {
  await visit(tab, `${site.url}/login`);
  await tab.page.type("[name=email_or_username]", username);
  await tab.page.type("[name=password]", PASSWORD);
  await tab.page.click("main button", "Login");
  await expect.poll(() => tab.page.evaluate("location.pathname").catch(() => "/login")).not.toBe("/login");
}

async function visit(tab: Browser, url: string): Promise<void> {
  await tab.open(url);
  await tab.page.waitFor("html[data-scripted]");
}

async function play(page: Frame): Promise<Frame> {
  await page.click("button.play");
  return page.frame(".player iframe").frame("iframe");
}

/** Checks that the course is on a slide, and moves it to the next. */
async function advance(course: Frame, slide: number): Promise<void> {
  await expect.poll(() => course.read("p")).toBe(`Slide ${slide}`);
  await course.click("button", "Next");
  await expect.poll(() => course.read("p")).toBe(`Slide ${slide + 1}`);
}
