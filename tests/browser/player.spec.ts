import { courseOf, expect, play, publish, test } from "../support/browser";
import { FRAMESET, findApi, pageRunning, plainCourse, scormManifest, storylineFiles } from "../support/packages";
import { zip } from "../support/zip";

const EDITIONS = {
  1.2: {
    api: "API",
    prefix: "LMS",
    place: "cmi.core.lesson_location",
    entry: "cmi.core.entry",
    answer: "student_response",
  },
  "2004 3rd Edition": {
    api: "API_1484_11",
    prefix: "",
    place: "cmi.location",
    entry: "cmi.entry",
    answer: "learner_response",
  },
};

for (const [version, { api, prefix, place, entry, answer }] of Object.entries(EDITIONS)) {
  test(`SCORM ${version} resumes in the same browser, and only there`, async ({ page, browser, designer, site }) => {
    const script = `${findApi(api)}
      const [get, set] = [api.${prefix}GetValue, api.${prefix}SetValue];
      api.${prefix}Initialize("");
      const count = get("cmi.interactions._count");
      document.querySelector("p").textContent = [get("${entry}"), get("${place}"), get("cmi.suspend_data"), count].join("|");
      set("${place}", "slide-3");
      set("cmi.suspend_data", "é state");
      set("cmi.interactions." + count + ".id", "q" + count);
      set("cmi.interactions." + count + ".type", "choice");
      set("cmi.interactions." + count + ".${answer}", "a");`;
    const { path } = await publish(
      designer,
      zip({ "imsmanifest.xml": scormManifest({ version }), "start.html": pageRunning(script) }),
    );

    await expect((await play(page, path)).locator("p")).toHaveText("ab-initio|||0");
    await expect((await play(page, path)).locator("p")).toHaveText("resume|slide-3|é state|1");
    await expect((await play(await browser.newPage(), site.url + path)).locator("p")).toHaveText("ab-initio|||0");
  });
}

test("nothing of the course loads before Play, and then it keeps its shape", async ({ page, designer }) => {
  const { path } = await publish(designer, zip(storylineFiles()));
  for (const width of [768, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await page.goto(path);
    await expect(page.locator("iframe")).toHaveCount(0);
    await page.getByRole("button", { name: "Play course" }).click();
    const box = await page.locator(".player iframe").boundingBox();
    expect(box.width / box.height).toBeCloseTo(720 / 540, 1);
  }
});

test("a fixed-width course is scaled down to a phone", async ({ page, designer }) => {
  await page.setViewportSize({ width: 375, height: 720 });
  const { path } = await publish(
    designer,
    zip({ "index.html": '<!doctype html><body style="margin:0"><p style="width:1000px">wide' }),
  );
  const wide = (await play(page, path)).locator("p");
  await expect.poll(() => wide.evaluate(() => innerWidth)).toBeGreaterThanOrEqual(999);
});

test("full screen and its own tab both play the course", async ({ page, context, designer }) => {
  await page.goto((await publish(designer, plainCourse())).path);
  await page.getByRole("button", { name: "Full screen" }).click();
  await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
  await expect(page.locator(":fullscreen iframe")).toBeVisible();
  await page.evaluate(() => document.exitFullscreen());

  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Open in its own tab" }).click(),
  ]);
  await expect(tab.frameLocator("iframe").locator("p")).toHaveText("COURSE-OK");
  expect(await tab.evaluate(() => window.opener)).toBeNull();
});

test("a frameset plays in its own tab, where its frames can steer each other", async ({ page, context, designer }) => {
  await page.goto((await publish(designer, zip(FRAMESET))).path);
  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("button", { name: "Play course" }).click(),
  ]);
  await expect(tab.frameLocator("iframe").frameLocator("[name=content]").locator("p")).toHaveText("COURSE-OK");
});

test("a course's pop-up can reach its opener", async ({ page, context, designer }) => {
  const files = {
    "index.html": "<button onclick=\"window.open('b.html')\">Open</button>",
    "b.html": pageRunning("document.title = opener.location.pathname.split('/').pop()"),
  };
  const course = await play(page, (await publish(designer, zip(files))).path);
  const [popup] = await Promise.all([context.waitForEvent("page"), course.getByRole("button").click()]);
  await expect(popup).toHaveTitle("index.html");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });

  test("iSpring gets a tablet's whole screen, and its own tab from an embed", async ({ page, context, designer }) => {
    const { id, path } = await publish(designer, plainCourse({ "data/player.js": "" }));
    await page.setViewportSize({ width: 820, height: 1100 });
    await play(page, path);
    await expect(page.locator(".player[data-overlay] iframe")).toBeVisible();
    await page.goto(`/embed/${id}`);
    const [tab] = await Promise.all([
      context.waitForEvent("page"),
      page.getByRole("button", { name: "Play course" }).click(),
    ]);
    await expect(tab.frameLocator("iframe").locator("p")).toHaveText("COURSE-OK");
  });
});
