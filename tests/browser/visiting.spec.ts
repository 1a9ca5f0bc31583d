import {
  Client,
  courseOf,
  expect,
  expectAccessible,
  play,
  publish,
  stageOf,
  startSite,
  test,
  visit,
} from "../support/browser";
import { findApi, OK_PAGE, pageRunning, scormManifest, tincan } from "../support/packages";
import { zip } from "../support/zip";

const COUNTS = zip({
  "imsmanifest.xml": scormManifest(),
  "start.html": pageRunning(`${findApi("API")} api.LMSInitialize("");
    const show = () => (document.querySelector("p").textContent = "slide " + (api.LMSGetValue("cmi.core.lesson_location") || 0));
    onclick = () => { api.LMSSetValue("cmi.core.lesson_location", Number(api.LMSGetValue("cmi.core.lesson_location")) + 1); show(); };
    window.born = Math.random();
    show();`),
});
const OFFER = { name: "Continue where you left off" };

async function ownTab(page) {
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open in its own tab" }).click();
  return opened;
}

test("the place goes to its own tab across sites, and older progress never replaces newer", async ({ page }) => {
  const site = await startSite((contentPort) => ({ CONTENT_URL: `http://127.0.0.1:${contentPort}` }));
  try {
    const url = site.url + (await publish(await Client.member(site), COUNTS)).path;
    await (await play(page, url)).locator("p").click();
    await expect(page.getByRole("link", { name: "Open in its own tab" })).toHaveAttribute("href", /lesson_location/);
    // As a browser that keeps a frame's storage apart would have it.
    const apart = await page.context().newPage();
    await apart.goto(`http://127.0.0.1:${site.env.CONTENT_PORT}/`);
    await apart.evaluate(() => localStorage.clear());

    const first = await ownTab(page);
    const slide = first.frameLocator("iframe").locator("p");
    await expect(slide).toHaveText("slide 1");
    expect(first.url()).not.toContain("#");
    await slide.click();
    await first.close();
    await expect((await ownTab(page)).frameLocator("iframe").locator("p")).toHaveText("slide 2");
  } finally {
    await site.close();
  }
});

test("a web course opens in its own tab at the page that was showing", async ({ page, designer }) => {
  const files = {
    "index.html": '<a href="two.html#end" onclick="sessionStorage.name = \'Ana\'">Next</a>',
    "two.html": pageRunning('document.querySelector("p").textContent = sessionStorage.name + location.hash'),
  };
  await (await play(page, (await publish(designer, zip(files))).path)).getByRole("link").click();
  await expect(page.getByRole("link", { name: "Open in its own tab" })).toHaveAttribute("href", /two\.html.*Ana/);
  await expect((await ownTab(page)).frameLocator("iframe").locator("p")).toHaveText("Ana#end");
});

test("a made-up place cannot lead out of the course, or change another's progress", async ({ page, designer }) => {
  const { stageUrl } = await publish(designer, zip({ "index.html": OK_PAGE }));
  const place = JSON.stringify({ at: 1e15, entries: [["coursefolio:another:0", "1"], 5, [null]] });
  await page.goto(`${stageUrl}#${new URLSearchParams({ place, visit: '{"page":"../elsewhere"}' })}`);
  await expect(page.frameLocator("iframe").locator("p")).toHaveText("COURSE-OK");
  expect(await page.evaluate(() => localStorage.getItem("coursefolio:another:0"))).toBeNull();
});

test("the cover offers to continue only while there is progress", async ({ page, designer }) => {
  const { path } = await publish(designer, COUNTS);
  const isOffered = async (expected) => {
    await expect
      .poll(() => page.evaluate(() => localStorage["coursefolio:places"]))
      .toContain(`"canContinue":${expected}`);
    await visit(page, path);
    await expect(page.getByRole("button", OFFER)).toHaveCount(Number(expected));
  };
  await play(page, path);
  await isOffered(false);
  await (await play(page, path)).locator("p").click();
  await isOffered(true);
  await page.getByRole("button", { name: "Simulate LMS" }).click();
  await stageOf(page).getByRole("button", { name: "Reset" }).click();
  await isOffered(false);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("Play gives the course the screen, and Back keeps it as it was", async ({ page, designer }) => {
    const text = (await play(page, (await publish(designer, COUNTS)).path)).locator("p");
    await text.click();
    const born = await text.evaluate(() => window.born);
    const box = await page.locator(".player iframe").boundingBox();
    expect([box.width, box.y + box.height, box.y < 50]).toEqual([390, 664, true]);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Simulate LMS" }).click();
    await expect(stageOf(page).getByText("What the LMS sees")).toBeVisible();

    await page.getByRole("button", { name: "Back" }).click();
    await expect(page.getByRole("button", OFFER)).toBeFocused();
    await expect(page.locator("[inert]")).toHaveCount(0);
    await page.getByRole("button", OFFER).click();
    await expect(text).toBeVisible();
    expect(await text.evaluate(() => window.born)).toBe(born);
  });

  test("the landing page's sample opens with its Start button in sight", async ({ page }) => {
    await visit(page, "/");
    await page.getByRole("link", { name: "Play a sample course" }).click();
    await expect(courseOf(page).getByRole("button", { name: "Start" })).toBeInViewport({ ratio: 1 });
  });
});

test.describe("when the connection drops", () => {
  test.afterEach(({ problems }) => problems.splice(0));

  test("Play says so, and the course opens when it is back", async ({ page, context, designer }) => {
    await visit(page, (await publish(designer, COUNTS)).path);
    await context.setOffline(true);
    await page.getByRole("button", { name: "Play course" }).click();
    await expect(page.getByText("The course could not be loaded. Check your connection.")).toBeVisible();
    await context.setOffline(false);
    await expect(courseOf(page).locator("p")).toHaveText("slide 0");
  });

  test("a page that cannot be fetched is said to be so, and the course opens again", async ({
    page,
    context,
    designer,
  }) => {
    const files = { "index.html": '<a href="two.html">Next</a>', "two.html": OK_PAGE };
    const next = (await play(page, (await publish(designer, zip(files))).path)).getByRole("link", { name: "Next" });
    await next.waitFor();
    await context.setOffline(true);
    await next.click();
    await expect(stageOf(page).getByRole("alert")).toContainText("The connection was lost");
    await context.setOffline(false);
    await expect(next).toBeVisible();
  });

  test("the xAPI panel says so, counts an error, and goes on afterwards", async ({ page, context, designer }) => {
    const script = `const query = new URLSearchParams(location.search);
      onclick = () => fetch(query.get("endpoint") + "statements", {
        method: "POST",
        headers: { Authorization: query.get("auth"), "Content-Type": "application/json", "X-Experience-API-Version": "1.0.3" },
        body: JSON.stringify({ actor: JSON.parse(query.get("actor")), verb: { id: "http://adlnet.gov/expapi/verbs/completed" }, object: { id: query.get("activity_id") } }),
      });`;
    const course = await play(
      page,
      (await publish(designer, zip({ "tincan.xml": tincan(), "index.html": pageRunning(script) }))).path,
    );
    await course.locator("p").waitFor();
    await page.getByRole("button", { name: "Simulate LMS" }).click();
    await context.setOffline(true);
    const notice = stageOf(page).getByText("Answers are not being recorded");
    await expect(notice).toBeVisible();
    await expect(stageOf(page).getByText("Errors: 1.")).toBeVisible();
    await context.setOffline(false);
    await expect(notice).toHaveCount(0);
    await course.locator("p").click();
    await expect(stageOf(page).locator(".facts .status")).toHaveText("Completed");
  });
});
