import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, courseOf, expect, publish, signIn, stageOf, visit } from "../support/browser";
import { layeredCourse } from "../support/layered-course";
import { pageLoading, SHOW_OK, scormManifest } from "../support/packages";
import { addStop } from "../support/places";
import { standIn } from "../support/stand-ins";
import { startWatchedSite } from "../support/watched-site";
import { zip } from "../support/zip";

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await startWatchedSite();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
});
test.beforeEach(({ site }) => site.asked.splice(0));

const hiddenFrames = (page) => page.frames().filter((frame) => frame.url().includes("/prefetch"));
const press = (page, name = "Play course") => page.getByRole("button", { name }).click();

/** Waits until that file has been fetched and the hidden page has gone, and returns all that was asked for. */
async function fetchedUpTo(page, site, file) {
  await expect.poll(() => site.asked).toContain(file);
  await expect.poll(() => hiddenFrames(page)).toEqual([]);
  return site.asked.splice(0);
}

/** Long enough for a hidden page to have been asked for, had it been going to be. */
const pause = (page) => page.waitForTimeout(700);

test("Play asks for no file that was fetched while the visitor read", async ({ page, site, designer }) => {
  await visit(page, (await publish(designer, layeredCourse())).path);
  await fetchedUpTo(page, site, "second.js");
  await press(page);
  await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
  await expect(courseOf(page).locator("p")).toHaveCSS("color", "rgb(0, 100, 0)");
  await expect.poll(() => site.asked).toEqual(["__stage__", "start.html", "ran"]);
});

test("a heavy page is fetched too, with none of it run or loaded", async ({ page, site, designer, problems }) => {
  const { path } = await publish(designer, layeredCourse(50_000));
  await visit(page, path);
  const asked = await fetchedUpTo(page, site, "second.js");
  expect(asked).toContain("start.html");
  expect(asked).not.toContain("ran");
  expect(problems.splice(0).filter((problem) => !/Blocked script|Content Security Policy/.test(problem))).toEqual([]);

  await press(page);
  await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
  await expect.poll(() => site.asked).toEqual(["__stage__", "ran"]);
});

test("fetching ahead counts no play of a share link, and its cached files close with it", async ({
  page,
  site,
  designer,
}) => {
  const { id } = await publish(designer, layeredCourse());
  const link = (await designer.post("/api/share-links", { label: "Acme", project_ids: [id] })).json;
  const [path] = /\/s\/[\w-]+\/\w{20}/.exec((await designer.get(link.url)).text);
  await page.setExtraHTTPHeaders({
    "User-Agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
  });
  await visit(page, path);
  await fetchedUpTo(page, site, "second.js");
  const played = async () => (await designer.get("/api/share-links")).json.data[0].counts.played;
  expect(await played()).toBe(0);
  await press(page);
  await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
  await expect.poll(played).toBe(1);

  await designer.delete(`/api/share-links/${link.id}`);
  expect(
    await courseOf(page)
      .locator("p")
      .evaluate(async () => (await fetch("second.js")).status),
  ).toBe(404);
});

test("Play lets what is in flight finish, and nothing more is begun", async ({ page, site, designer }) => {
  const names = Array.from({ length: 12 }, (_, index) => `${index}.js`);
  const course = zip({
    "index.html": pageLoading("0.js"),
    ...Object.fromEntries(names.map((name) => [name, `${SHOW_OK} void ${JSON.stringify(names)}`])),
  });
  const release = site.hold(/\/\d+\.js$/);
  await visit(page, (await publish(designer, course)).path);
  await expect.poll(() => site.asked).toContain("3.js");
  await press(page);
  await pause(page);
  release();
  await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
  const asked = await fetchedUpTo(page, site, "0.js");
  expect(asked.filter((path) => names.includes(path)).sort()).toEqual(names.slice(0, 4));
});

test("nothing is fetched for a locked project, or for a visitor who saves data", async ({ page, site, designer }) => {
  await visit(page, (await publish(designer, layeredCourse(), { password: "open sesame" })).path);
  await pause(page);
  await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  await visit(page, (await publish(designer, layeredCourse())).path);
  await pause(page);
  expect(site.asked).toEqual([]);
});

test("an embed fetches nothing until it is in view", async ({ page, site, designer }) => {
  const { id } = await publish(designer, layeredCourse());
  const html = `<link rel="icon" href="data:,"><div style="height: 300vh"></div><iframe src="${site.url}/embed/${id}"></iframe>`;
  const elsewhere = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  try {
    await page.goto(`http://127.0.0.1:${elsewhere.address().port}/`);
    await page.frameLocator("iframe").locator("html[data-scripted]").waitFor({ state: "attached" });
    await pause(page);
    expect(site.asked).toEqual([]);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await fetchedUpTo(page, site, "second.js");
  } finally {
    elsewhere.close();
  }
});

test("a private course is fetched only in an isolated page with no outside frame", async ({
  page,
  context,
  site,
  designer,
}) => {
  const { id, path } = await publish(designer, layeredCourse(), { password: "open sesame" });
  await designer.submit(`/api/projects/${id}/artefacts`, { url: "https://outside.example/", title: "Prototype" });
  await signIn(context, designer);
  await visit(page, `/portfolio/${designer.username}`);
  await page.getByRole("link", { name: "Ladder safety" }).first().click();
  await page.getByRole("button", { name: "Play course" }).waitFor();
  await pause(page);
  expect(site.asked).toEqual([]);

  const release = site.hold(/first\.js/);
  await standIn(context);
  await visit(page, path);
  await expect.poll(() => site.asked).toContain("first.js");
  expect([hiddenFrames(page).length, await page.evaluate(() => frames.length)]).toEqual([1, 0]);
  await press(page, "Play Prototype");
  await expect(page.frameLocator(".piece iframe").locator("p")).toHaveText("outside.example");
  await expect.poll(() => hiddenFrames(page)).toEqual([]);
  release();
});

test("a tour's first stop is fetched with the opening, and each next one at the stop before", async ({
  page,
  site,
  designer,
}) => {
  const names = ["intro", "one", "two", "three"];
  const manifest = scormManifest({
    items: names
      .map((name) => `<item identifier="${name}" identifierref="r${name}"><title>${name}</title></item>`)
      .join(""),
    resources: names.map((name) => `<resource identifier="r${name}" href="${name}.html"/>`).join(""),
  });
  const parts = names.flatMap((name) => [
    [`${name}.html`, pageLoading(`${name}.js`)],
    [`${name}.js`, `document.querySelector("p").textContent = "Part ${name}"`],
  ]);
  const course = await publish(designer, zip({ "imsmanifest.xml": manifest, ...Object.fromEntries(parts) }));
  for (const name of names.slice(1)) await addStop(designer, course, `part:${name}`);
  await visit(page, course.path);
  expect(await fetchedUpTo(page, site, "one.js")).not.toContain("two.js");

  await press(page, "Take the tour");
  const atFirst = await fetchedUpTo(page, site, "two.js");
  expect(atFirst.filter((path) => path.endsWith(".js"))).toEqual(["two.js"]);
  await press(page, "Next");
  await expect(courseOf(page).locator("p")).toHaveText("Part two");
  expect((await fetchedUpTo(page, site, "three.js")).filter((path) => path.endsWith(".js"))).toEqual(["three.js"]);
});

test("a blank course shows progress, which goes as soon as the course draws", async ({ page, site, designer }) => {
  const course = zip({
    "index.html": `<!doctype html><body style="background: navy"><script src="slow.js"></script><img src="slower.png" alt="">`,
    "slow.js": 'document.write("<button>Begin</button>")',
    "slower.png": "",
  });
  const { path, stageUrl } = await publish(designer, course);
  const [script, picture] = [site.hold(/slow\.js/), site.hold(/slower\.png/)];
  await page.goto(stageUrl, { waitUntil: "commit" });
  await expect(page.getByRole("status").filter({ hasText: "Loading the course" })).toBeVisible();

  await visit(page, path);
  await press(page);
  const bar = stageOf(page).getByRole("progressbar");
  await pause(page);
  await expect(bar).toBeVisible();
  script();
  await expect(courseOf(page).getByRole("button")).toBeVisible();
  await expect(bar).toBeHidden({ timeout: 2000 });
  picture();
});

for (const shownMs of [0, 500]) {
  test(`progress comes back when a start screen goes after ${shownMs} ms, before the first slide has come`, async ({
    page,
    site,
    designer,
  }) => {
    const load = (file) =>
      `document.head.append(Object.assign(document.createElement('script'), { src: '${file}' + '.js' }))`;
    const course = zip({
      "index.html": `<!doctype html><body style="background: navy"><div style="opacity: 0"><p>Not faded in yet</p></div>
        <button onclick="this.remove(); ${load("slide")}">Begin</button>
        <script>
          const untilBarHasGone = setInterval(() => {
            if (!parent.document.querySelector(".loading").hidden) return;
            clearInterval(untilBarHasGone);
            setTimeout(() => document.querySelector("button").click(), ${shownMs});
          });
        </script>`,
      "slide.js": load("heavy"),
      "heavy.js": 'document.body.append("The first slide")',
    });
    await visit(page, (await publish(designer, course)).path);
    const slide = site.hold(/heavy\.js/);
    await press(page);
    await expect.poll(() => site.asked).toContain("heavy.js");
    await expect(stageOf(page).getByRole("status").filter({ hasText: "Loading the course" })).toBeVisible();
    slide();
    await expect(courseOf(page).getByText("The first slide")).toBeVisible();
    await expect(stageOf(page).getByRole("progressbar")).toBeHidden({ timeout: 2000 });
  });
}
