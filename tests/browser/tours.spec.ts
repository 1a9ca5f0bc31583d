import { Client, courseOf, expect, expectAccessible, publish, signIn, stageOf, test, visit } from "../support/browser";
import { picture } from "../support/files";
import { courseOfParts, findApi, scormManifest } from "../support/packages";
import { lectoraFiles } from "../support/place-packages";
import { addStop } from "../support/places";
import { withStaticHost } from "../support/static-host";
import { download, unzip } from "../support/unzip";
import { zip } from "../support/zip";

const counter = (read, write, { setUp = "", files = {} } = {}) =>
  zip({
    ...files,
    "index.html": `<!doctype html><meta charset="utf-8"><title>Slides</title><h1></h1><button>On</button><script>
      ${setUp};
      let slide = Number(${read} || 1);
      const draw = () => (document.querySelector("h1").textContent = "Slide " + slide);
      document.querySelector("button").onclick = () => { slide++; ${write}; draw(); };
      draw();
    </script>`,
  });
const resumable = () => counter("localStorage.slide", "localStorage.slide = slide");
const forgetful = () => counter("0", "");
const parts = () => courseOfParts(["intro", "scenario", "quiz"]);

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const panel = (page) => page.getByRole("complementary", { name: "Tour" });
const takeTour = (page) => page.getByRole("button", { name: /Take the tour/ }).click();

async function expectShowing(page, text) {
  await expect(courseOf(page).locator("body")).toContainText(text);
  await expect(stageOf(page).locator(".curtain")).toHaveCount(0);
}

async function markSlide(page, presses) {
  await page.getByRole("button", { name: "Play course" }).click();
  for (let count = 0; count < presses; count++) await press(courseOf(page), "On");
  await press(page, "Add this place to the tour");
  await expect(page.getByText("It can hold answers that you typed")).toBeVisible();
}

test("a place is added from a private project's page, checked, and opened by its address", async ({
  page,
  context,
  designer,
}) => {
  const { id, path } = await publish(designer, resumable(), { password: "open sesame" });
  await signIn(context, designer);
  await visit(page, path);
  await markSlide(page, 2);
  await expect(page.getByLabel("Title")).toBeFocused();
  await page.getByLabel("Note").fill("Why it branches");
  await press(page, "Add stop");
  await expect(page.locator(".field-error")).toHaveText("Title is required.");
  await page.getByLabel("Title").fill("The fork");
  await press(page, "Add stop");
  await expect(page.locator(".stop-status")).toHaveText("Opens exactly there.");
  await expect(page.getByLabel("Place")).toHaveValue("");
  await expectAccessible(page);

  await context.clearCookies();
  await visit(page, (await designer.get(`/api/projects/${id}/stops`)).json.data[0].url);
  await page.getByLabel("Password", { exact: true }).fill("open sesame");
  await press(page, "View Project");
  await expect(panel(page)).toContainText("Stop 1 of 1The forkWhy it branches");
  await expectShowing(page, "Slide 3");
  await expect(panel(page).getByRole("button", { name: "Next" })).toBeInViewport({ ratio: 1 });
});

test("a course that cannot be opened at a stop shows its note and picture alone", async ({
  page,
  context,
  designer,
}) => {
  const { id, path } = await publish(designer, forgetful());
  await signIn(context, designer);
  await visit(page, `/project/tour/${id}`);
  await markSlide(page, 1);
  await page.getByLabel("Title").fill("The fork");
  await page.locator("[name=picture]").setInputFiles("public/samples/handover.webp");
  await page.getByLabel("Alt text").fill("Two doors");
  await press(page, "Add stop");
  await expect(page.locator(".stop-status")).toContainText("cannot be opened there", { timeout: 30_000 });

  await context.clearCookies();
  await visit(page, path);
  await takeTour(page);
  await expect(page.locator(".player-screen").getByRole("img", { name: "Two doors" })).toBeVisible();
  await expect(page.locator(".player iframe")).toHaveCount(0);
});

for (const event of ["unload", "beforeunload"])
  test(`a SCORM course that saves only on ${event} opens exactly at its stop`, async ({ page, context, designer }) => {
    const resources = '<resource identifier="r" type="webcontent" adlcp:scormtype="sco" href="index.html"/>';
    const course = counter('api.LMSGetValue("cmi.core.lesson_location")', "", {
      files: { "imsmanifest.xml": scormManifest({ resources }) },
      setUp: `${findApi("API")} api.LMSInitialize("");
        on${event} = () => { api.LMSSetValue("cmi.core.lesson_location", slide); api.LMSFinish(""); }`,
    });
    await signIn(context, designer);
    await visit(page, `/project/tour/${(await publish(designer, course)).id}`);
    await markSlide(page, 2);
    await expectShowing(page, "Slide 3");
    await page.getByLabel("Title").fill("The fork");
    await press(page, "Add stop");
    await expect(page.locator(".stop-status")).toHaveText("Opens exactly there.");
  });

test("Lectora's stops open beside their notes, and are checked", async ({ page, context, designer }) => {
  const files = lectoraFiles();
  files["a001_feet.html"] += '<p style="width:1400px">Wide';
  const { id } = await publish(designer, zip(files));
  await signIn(context, designer);
  await visit(page, `/project/tour/${id}`);
  await page.getByLabel("Place").selectOption("page:a001_feet.html");
  await press(page, "Add stop");
  await expect(page.locator(".stop-status")).toHaveText("Opens at that slide or lesson.");
  const heading = courseOf(page).frameLocator("[name=contentframe]").getByRole("heading");
  await expect(heading).toHaveText("Feet & rungs");
  await expect.poll(() => heading.evaluate(() => innerWidth)).toBeGreaterThanOrEqual(1400);
  await press(panel(page), "Leave the tour");
  await expect(page.locator(".player-bar")).toContainText("Opens in its own tab");
});

test("the panel is loaded as a tour starts, and the page outlives its failure", async ({
  page,
  designer,
  problems,
}) => {
  const project = await publish(designer, parts());
  await addStop(designer, project, "part:quiz");
  await page.route("**/tour-panel-*.js", (route) => route.abort());
  await visit(page, project.path);
  await takeTour(page);
  await expect(page.getByRole("alert")).toContainText("The tour could not be loaded");
  await expectShowing(page, "Part quiz");
  await page.unrouteAll();
  await page.reload();
  await expect(panel(page)).toBeFocused();
  problems.splice(0);
});

test("a tour is taken by keyboard, from the write-up too, and ends with the result", async ({ page, designer }) => {
  const project = await publish(designer, parts(), { impact_summary: "Falls halved." });
  await addStop(designer, project, "part:scenario", { title: "The fork" });
  const quiz = await addStop(designer, project, "part:quiz", { title: "The quiz" });
  await designer.put(`/api/projects/${project.id}`, {
    process_details: `<p><a href="${quiz.url}">See the quiz</a></p>`,
  });
  await visit(page, project.path);
  await page.getByRole("button", { name: "Take the tour 2 stops" }).press("Enter");
  await expectShowing(page, "Part scenario");
  await expectAccessible(page);
  await panel(page).getByRole("button", { name: "Next" }).press("Enter");
  await expectShowing(page, "Part quiz");
  expect(page.url()).toContain(`#stop-${quiz.id}`);
  await page.keyboard.press("Enter");
  await expect(panel(page)).toBeFocused();
  await expect(panel(page)).toContainText("Falls halved.");
  await expect(panel(page).getByRole("link", { name: /Write to/ })).toHaveAttribute("href", /^\/message\//);
  await press(panel(page), "Leave the tour");
  await expect(page.getByRole("button", { name: /Take the tour/ })).toBeFocused();
  await press(page, "Play course");
  await expectShowing(page, "Part intro");

  await page.getByRole("tab", { name: "Process" }).click();
  await page.getByRole("link", { name: "See the quiz" }).click();
  await expect(panel(page)).toBeInViewport();
  await expectShowing(page, "Part quiz");
});

test("on a phone the note is a sheet below the course, and a share link counts the tour", async ({
  page,
  designer,
  site,
}) => {
  const project = await publish(designer, parts(), { password: "open sesame" });
  await addStop(designer, project, "part:quiz", { note: "A long note. ".repeat(150) });
  const link = (await designer.post("/api/share-links", { label: "Acme", project_ids: [project.id] })).json;
  await page.setViewportSize({ width: 375, height: 667 });
  await visit(page, /\/s\/[\w-]+\/\w{20}/.exec((await new Client(site).get(link.url)).text)[0]);
  await takeTour(page);
  await expectShowing(page, "Part quiz");
  const [course, sheet] = [await page.locator(".player iframe").boundingBox(), await panel(page).boundingBox()];
  expect(course.height).toBeGreaterThan(667 / 2);
  expect(sheet.y).toBeGreaterThanOrEqual(course.y + course.height - 1);
  await expectAccessible(page);
  await press(panel(page), "Next");
  await expect
    .poll(async () => (await designer.get("/api/share-links")).json.data[0].counts)
    .toMatchObject({ played: 0, tour_begun: 1, tour_finished: 1 });
  await press(page, "Back");
  await expect(panel(page)).toHaveCount(0);
});

test("an embed, the landing page and every sample give their tours", async ({ page, designer }) => {
  const project = await publish(designer, parts());
  await addStop(designer, project, "part:quiz");
  for (const [path, ...screens] of [
    [`/embed/${project.id}`, "Part quiz"],
    ["/", "The lorry leaves", "Now two of you", "The ten-second check"],
    ["/examples/tomas/refund", "I want my money back", "He rings back", "Question 2 of 3"],
    ["/examples/mei/invoice", "Please use our new account", "A friendly voice", "Question 3 of 3"],
  ]) {
    await visit(page, path);
    await takeTour(page);
    for (const screen of screens) {
      await expectShowing(page, screen);
      await expect(panel(page)).not.toContainText("may not have opened");
      await press(panel(page), "Next");
    }
    await expect(panel(page)).toContainText("End of the tour");
  }
});

for (const width of [375, 1280]) {
  test(`at ${width} px, each of the samples' stops is judged to have opened exactly`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.addInitScript(() => {
      window.arrivals = [];
      addEventListener("message", ({ data }) => data?.stage === "arrived" && window.arrivals.push(data.arrival));
    });
    for (const path of ["amara/ladders", "tomas/refund", "mei/invoice"]) {
      await visit(page, `/examples/${path}`);
      await takeTour(page);
      for (const count of [1, 2, 3]) {
        await expect.poll(() => page.evaluate(() => window.arrivals)).toEqual(Array(count).fill("exact"));
        await press(panel(page), "Next");
      }
    }
  });
}

test("an exported site gives the tour, and keeps the visitor's own progress", async ({ page, context, designer }) => {
  const { id } = await publish(designer, resumable(), { title: "Slides" });
  await signIn(context, designer);
  await visit(page, `/project/tour/${id}`);
  await markSlide(page, 4);
  await page.getByLabel("Title").fill("The fifth");
  await press(page, "Add stop");
  await expect(page.locator(".stop-status")).toHaveText("Opens exactly there.");

  await withStaticHost(await unzip(await download(designer, "site")), async (root, missing) => {
    await page.goto(`${root}slides.html`);
    await page.getByRole("link", { name: "Play course" }).click();
    await press(courseOf(page), "On");
    await page.reload();
    await page.getByRole("link", { name: /Take the tour/ }).click();
    await expectShowing(page, "Slide 5");
    await press(courseOf(page), "On");
    await expectAccessible(page);
    await panel(page).getByRole("link", { name: "Next" }).click();
    await expect(panel(page)).toContainText("End of the tour");
    await panel(page).getByRole("link", { name: "Leave the tour" }).click();
    await page.getByRole("link", { name: "Play course" }).click();
    await expectShowing(page, "Slide 2");
    expect(missing).toEqual([]);
  });
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("stops are picked from the list, ordered and rewritten, and read as a list", async ({
    page,
    context,
    designer,
  }) => {
    const project = await publish(designer, parts());
    await designer.submit(`/api/projects/${project.id}/stops`, {
      place: "part:quiz",
      picture: await picture(),
      alt: "Ticks",
    });
    await signIn(context, designer);
    await page.goto(project.path);
    await page.getByRole("link", { name: "Tour", exact: true }).click();
    await page.getByLabel("Place").selectOption({ label: "2. scenario" });
    await press(page, "Add stop");
    await press(page, "Move scenario up");
    await page.getByRole("link", { name: "Edit scenario" }).click();
    await page.getByLabel("Note").fill("Why it branches");
    await press(page, "Save stop");

    await context.clearCookies();
    await page.goto(project.path);
    await page.getByRole("link", { name: /Take the tour/ }).click();
    await expect(page.locator(".stop-list li")).toHaveText(["scenarioWhy it branches", "quiz"]);
    await expect(page.getByRole("img", { name: "Ticks" })).toBeInViewport();
  });
});

test("a stale tab's edit undoes nothing, and a stop that was deleted elsewhere keeps its text", async ({
  page,
  context,
  designer,
}) => {
  const project = await publish(designer, parts());
  const stop = await addStop(designer, project, "part:quiz");
  const path = `/api/projects/${project.id}/stops`;
  await signIn(context, designer);
  await visit(page, `/project/tour/${project.id}?edit=${stop.id}`);
  await designer.put(`${path}/${stop.id}`, { title: "Renamed elsewhere" });
  await page.getByLabel("Note").fill("Written here");
  await press(page, "Save stop");
  await expect(page.locator(".stop-rows")).toContainText("Renamed elsewhereWritten here");
  // The saved stop is being checked, which ends by reading the list again.
  await expect(page.locator(".stop-rows")).toContainText("Opens ");

  await page.getByRole("link", { name: "Edit Renamed elsewhere" }).click();
  await expect(page.getByLabel("Title")).toHaveValue("Renamed elsewhere");
  await page.getByLabel("Note").fill("Second thoughts");
  await designer.delete(`${path}/${stop.id}`);
  await press(page, "Save stop");
  await expect(page.locator(".field-error")).toContainText("deleted elsewhere");
  await expect(page.getByLabel("Note")).toHaveValue("Second thoughts");
});
