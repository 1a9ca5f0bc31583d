import { readFileSync } from "node:fs";
import { ladder } from "../../samples/courses/ladder";
import { packageFiles } from "../../samples/packaging";
import { courseOf, expect, expectAccessible, play, publish, stageOf, test, visit } from "../support/browser";
import { cmi5, findApi, h5pFiles, OK_PAGE, pageRunning, plainCourse, scormManifest, tincan } from "../support/packages";
import { zip } from "../support/zip";

const fact = (stage, name) =>
  stage.locator(".facts div", { has: stage.getByText(name, { exact: true }) }).locator("dd");

async function simulate(page, path) {
  await page.goto(path);
  await page.getByRole("button", { name: "Simulate LMS" }).click();
}

async function press(where, ...names) {
  for (const name of names) await where.getByRole("button", { name, exact: true }).click();
}

for (const standard of ["scorm12", "scorm2004", "xapi", "cmi5"]) {
  test(`a ${standard} course is followed to its end, across a reload`, async ({ page, browser, site, designer }) => {
    await page.setViewportSize({ width: standard === "xapi" ? 375 : 1280, height: 800 });
    const { path } = await publish(designer, zip(packageFiles(ladder, standard)));
    const [stage, course] = [stageOf(page), courseOf(page)];
    await simulate(page, path);
    await expect(fact(stage, "Status")).toHaveText("In progress");
    await press(course, "Start", "Continue", "Wedge cardboard under it", "Choose again", "Tag it and fetch another");
    await expect(fact(stage, "Bookmark")).toHaveText("Ninety seconds well spent");

    await simulate(page, path);
    await expect(course.getByRole("heading")).toHaveText("Ninety seconds well spent");
    await press(course, "Continue", "Three", "Continue", "Step up to the top cap", "Continue");
    await press(course, "Tag it and take it out of use", "Continue");
    await expect(fact(stage, "Status")).toHaveText("Passed");
    await expect(fact(stage, "Score")).toHaveText(/^67%/);
    await expect(fact(stage, "Time")).toHaveText(/^\d+ s$/);
    await expect(stage.locator(".answer")).toHaveText([
      "Incorrect Wedge cardboard under it",
      "Correct Tag it and fetch another",
      "Correct Three",
      "Incorrect Step up to the top cap",
      "Correct Tag it and take it out of use",
    ]);
    await expect(stage.locator(".questions p").first()).toHaveText(ladder.screens[2].text);
    await expect(stage.getByText("Errors: 0.")).toBeVisible();
    await expect(stage.locator(".log .note")).toHaveCount(0);

    const other = await browser.newPage();
    await simulate(other, site.url + path);
    await expect(fact(stageOf(other), "Bookmark")).toHaveText("Before you climb");
    await other.close();

    await press(course, "Exit");
    await expect(stage.getByRole("region", { name: "Result" })).toContainText("Passed Score 67%");
    await press(stage, "Replay");
    await expect(course.getByRole("heading")).toHaveText("Before you climb");
    await expect(fact(stage, "Score")).toHaveText("Not reported yet");
    expect(await stage.locator("body").evaluate(() => JSON.stringify(localStorage))).not.toMatch(/play\.|Basic/);
  });
}

test("the log explains errors, filters, downloads and shows markup as text", async ({ page, designer }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const script = `${findApi("API")} api.LMSInitialize(""); api.LMSSetValue("cmi.core.student_name", "Me");
    api.LMSSetValue("cmi.core.lesson_location", "${markup}");`;
  const { stageUrl } = await publish(
    designer,
    zip({ "imsmanifest.xml": scormManifest(), "start.html": pageRunning(script) }),
  );
  await page.goto(`${stageUrl}#lms`);
  await expect(fact(page, "Bookmark")).toHaveText(markup);
  await expect(page.locator(".log li")).toHaveCount(3);
  await expectAccessible(page);

  await page.getByLabel("Errors only").check();
  await expect(page.locator(".log li")).toHaveText(
    /Error 403. A course can read cmi.core.student_name, but not change it/,
  );
  await page.getByLabel("Errors only").uncheck();
  await page.getByLabel("Filter the log").fill("LOCATION");
  await expect(page.locator(".log li")).toHaveCount(1);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download log")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).entries).toHaveLength(3);
  await expect(page.locator("img")).toHaveCount(0);
});

for (const [version, api, prefix, location] of [
  ["1.2", "API_1484_11", "", "cmi.location"],
  ["2004 4th Edition", "API", "LMS", "cmi.core.lesson_location"],
]) {
  test(`content finds ${api} under a ${version} manifest, and a note is no error`, async ({ page, designer }) => {
    const script = `${findApi(api)} api.${prefix}Initialize("");
      api.${prefix}SetValue("${location}", api.${prefix}GetValue("${location}") + "a");
      api.${prefix}SetValue("cmi.${prefix && "core."}session_time", "0:1:5");`;
    const files = { "imsmanifest.xml": scormManifest({ version }), "start.html": pageRunning(script) };
    await page.goto(`${(await publish(designer, zip(files))).stageUrl}#lms`);
    await expect(fact(page, "Time")).toHaveText("1 min 5 s");
    await page.reload();
    await expect(fact(page, "Bookmark")).toHaveText("aa");
    await expect(page.locator(".log .note")).toHaveText([/^A strict LMS would refuse/, /^The manifest says/]);
    await expect(page.getByText("Errors: 0.")).toBeVisible();
    await expectAccessible(page);
  });
}

test("several SCOs have contents, and their navigation requests are honoured", async ({ page, designer }) => {
  const item = (id, more = "") =>
    `<item identifier="${id}" identifierref="r" parameters="${id}" ${more}><title>Part ${id}</title></item>`;
  const items = `${item("a")}${item("b", 'isvisible="false"')}<item identifier="end"><title>Last</title>${item("c")}</item>`;
  const script = `${findApi("API_1484_11")} api.Initialize("");
    document.querySelector("p").textContent = location.search + " " + api.GetValue("adl.nav.request_valid.previous");
    for (const request of ["continue", "previous", "{target=end}choice", "exitAll"]) {
      const button = document.body.appendChild(document.createElement("button"));
      button.textContent = request;
      button.onclick = () => {
        api.SetValue("cmi.completion_status", "completed");
        api.SetValue("adl.nav.request", request);
        api.Terminate("");
      };
    }`;
  const files = {
    "imsmanifest.xml": scormManifest({ version: "2004 4th Edition", items }),
    "start.html": pageRunning(script),
  };
  await page.goto((await publish(designer, zip(files))).stageUrl);
  const course = page.frameLocator("iframe");
  const steps = [
    [course, "continue", "?b true"],
    [course, "previous", "?a false"],
    [course, "{target=end}choice", "?c true"],
    [page, "Previous", "?b true"],
    [page, "Next", "?c true"],
  ];
  for (const [where, name, shown] of steps) {
    await press(where, name);
    await expect(course.locator("p")).toHaveText(shown);
  }

  await page.reload();
  await press(page, "Contents");
  await expect(page.locator("nav button")).toHaveText(["Part a Completed", "Part c In progress"]);
  await expectAccessible(page);
  await press(page, "Contents");
  await press(course, "exitAll");
  await expect(page.getByRole("button", { name: "Replay" })).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a cmi5 unit keeps its own query, and a course that closes its window gets a result", async ({
  page,
  designer,
}) => {
  const files = {
    "cmi5.xml": cmi5("", ""),
    "index.html": `${pageRunning("document.querySelector('p').textContent = location.search")}<button onclick="parent.close()">Close</button>`,
  };
  const course = await play(page, (await publish(designer, zip(files))).path);
  await expect(course.locator("p")).toHaveText(/^\?a=1&b=2&endpoint=.*%2F&actor=.*&fetch=/);
  await press(course, "Close");
  await expect(stageOf(page).getByRole("button", { name: "Replay" })).toBeVisible();
});

test("what Rise says in SCORM 1.2 is put into words", async ({ page, designer }) => {
  const values = {
    "core.lesson_location": "index.html#/lessons/a_Bc3DeFgH4iJkLmN5oPqRsT-6uVwXyZ",
    "interactions.0.id": "Quiz_Which_are_hot_0",
    "interactions.0.type": "choice",
    "interactions.0.student_response": "a,b",
  };
  const script = `${findApi("API")} api.LMSInitialize("");
    for (const [name, value] of Object.entries(${JSON.stringify(values)})) api.LMSSetValue("cmi." + name, value);`;
  const files = { "imsmanifest.xml": scormManifest(), "start.html": pageRunning(script) };
  await page.goto(`${(await publish(designer, zip(files))).stageUrl}#lms`);
  await expect(fact(page, "Bookmark")).toHaveText("Place saved");
  await expect(page.locator(".questions p")).toHaveText(["Quiz Which are hot", "a, b"]);

  await page.setViewportSize({ width: 640, height: 320 });
  await expect(fact(page, "Status")).toBeInViewport();
  expect((await page.locator(".screen").boundingBox()).height).toBeGreaterThan(250);
});

test("an xAPI course that leaves for its goodbye page gets a result", async ({ page, designer }) => {
  const files = {
    "tincan.xml": tincan(),
    "index.html": `<button onclick="location = 'goodbye.html'">Exit</button>`,
    "goodbye.html": "Bye",
  };
  await page.goto((await publish(designer, zip(files))).stageUrl);
  await press(page.frameLocator("iframe"), "Exit");
  await press(page, "Replay");
  await expect(page.frameLocator("iframe").getByRole("button")).toHaveText("Exit");
  await expect(page.getByRole("region", { name: "Result" })).toBeHidden();
});

test("H5P plays, reports to the panel, resumes and resets", async ({ page, designer }) => {
  const { path } = await publish(
    designer,
    zip(h5pFiles({ "content/content.json": '{"question":"<p>Is&nbsp;it</p><b>hot</b>?"}' })),
  );
  await simulate(page, path);
  await press(courseOf(page), "Yes");
  await expect(stageOf(page).locator(".questions li")).toHaveText("Is it hot?Correct Yes");
  await expect(fact(stageOf(page), "Bookmark")).toHaveText("Place saved");

  await simulate(page, path);
  await expect(courseOf(page).getByRole("button")).toHaveText("Answered before");
  await expect(fact(stageOf(page), "Score")).toHaveText("100% (1 of 1)");
  await press(stageOf(page), "Reset");
  await expect(courseOf(page).getByRole("button")).toHaveText("Yes");
});

test("Reset removes what this course stored for itself, and no other course's", async ({ page, designer }) => {
  const counting =
    "localStorage.visits = document.querySelector('p').textContent = Number(localStorage.visits ?? 0) + 1";
  const { stageUrl } = await publish(
    designer,
    zip({ "imsmanifest.xml": scormManifest(), "start.html": pageRunning(counting) }),
  );
  await page.goto(`${stageUrl}#lms`);
  await expect(page.frameLocator("iframe").locator("p")).toHaveText("1");
  await page.evaluate(() => localStorage.setItem("another", "kept"));
  await page.reload();
  await expect(page.frameLocator("iframe").locator("p")).toHaveText("2");
  await press(page, "Reset");
  await expect(page.frameLocator("iframe").locator("p")).toHaveText("1");
  expect(await page.evaluate(() => localStorage.another)).toBe("kept");
});

test("a framed course that is denied storage still plays, and offers its own tab", async ({ page, designer }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    if (parent !== window) Object.defineProperty(window, "localStorage", { get: deny });
  });
  const { id } = await publish(designer, zip({ "imsmanifest.xml": scormManifest(), "start.html": OK_PAGE }));
  await expect((await play(page, `/embed/${id}`)).locator("p")).toHaveText("COURSE-OK");
  await expect(stageOf(page).getByRole("link", { name: "Open the course in its own tab" })).toBeVisible();
});

test("the panel opens on a private course, and a web course has no button for it", async ({ page, designer }) => {
  const locked = await publish(designer, zip(packageFiles(ladder, "xapi")), {
    is_password_protected: true,
    password: "open sesame",
  });
  await visit(page, locked.path);
  await page.getByLabel("Password", { exact: true }).fill("open sesame");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Simulate LMS" }).click();
  await expect(fact(stageOf(page), "Status")).toHaveText("In progress");

  await play(page, (await publish(designer, plainCourse())).path);
  await expect(page.getByRole("button", { name: "Simulate LMS" })).toHaveCount(0);
});
