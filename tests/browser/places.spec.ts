import { expect, publish, test } from "../support/browser";
import { h5pFiles, scormManifest } from "../support/packages";
import {
  adaptFiles,
  bookFiles,
  captivateFiles,
  html,
  iSpringFiles,
  lectoraFiles,
  NEW_CAPTIVATE,
  presentationFiles,
  RESUMING,
  screens,
  siteFiles,
} from "../support/place-packages";
import { addStop, frameStage, markPlace, openStop } from "../support/places";
import { zip } from "../support/zip";

const heading = (course) => course.getByRole("heading");
const press = (course, name) => course.getByText(name, { exact: true }).click();

/** Plays a course, presses its buttons in turn, and adds a stop where that leads. */
async function markAfter({ page, site, designer }, files, presses, shown, query = "apart") {
  const project = await publish(designer, zip(files));
  const course = await frameStage(page, site, project.stageUrl, query);
  for (const name of presses) {
    await expect(heading(course)).not.toBeEmpty();
    await press(course, name);
  }
  await expect(heading(course)).toHaveText(shown);
  const mark = await markPlace(page);
  return { project, mark, stop: await addStop(designer, project, mark) };
}

async function expectArrival({ page, site }, { project, stop }, arrival, shown) {
  const opened = await openStop(page, site, project, stop);
  expect(opened.arrival).toBe(arrival);
  await expect(heading(opened.course)).toHaveText(shown);
  return opened.course;
}

const TOOLS = {
  iSpring: [iSpringFiles(), ["Next", "Step"], "Slide 2 step 1", "300", "Slide 2 step 0"],
  Captivate: [captivateFiles(), ["Play", "Next"], "Slide 2 score 1", "Slide30", "Slide 2 score 0"],
  "an H5P presentation": [presentationFiles(), ["Next"], "Screen 2", "b", "Screen 2"],
  "an H5P book": [bookFiles(), ["Read", "Next"], "Screen 2", "b", "Screen 2"],
  "linked pages": [siteFiles(), ["Next"], "Café", "page:unit/café.html", "Café"],
};

for (const [tool, [files, presses, marked, id, listed]] of Object.entries(TOOLS))
  test(`${tool} opens at a marked place and at a listed one`, async ({ page, site, designer }) => {
    const made = await markAfter({ page, site, designer }, files, presses, marked);
    expect(made.mark.place.id).toBe(id);
    const course = await expectArrival({ page, site }, made, "exact", marked);
    await expect(course.getByText(/Resume\?|^Read$|^Play$/).filter({ visible: true })).toHaveCount(0);
    await expectArrival({ page, site }, { ...made, stop: await addStop(designer, made.project, id) }, "near", listed);
  });

test("the new Captivate opens at the slide, and says so when its variables are lost", async ({
  page,
  site,
  designer,
}) => {
  const made = await markAfter({ page, site, designer }, captivateFiles(NEW_CAPTIVATE), ["Next"], "Slide 2 score 1");
  await expectArrival({ page, site }, made, "near", "Slide 2 score 0");
});

test("Adapt opens at a page although it forces its start", async ({ page, site, designer }) => {
  const made = await markAfter({ page, site, designer }, adaptFiles(), ["Next"], "Page co-2");
  await expectArrival({ page, site }, made, "exact", "Page co-2");
});

test("Lectora opens at a page of its frameset", async ({ page, site, designer }) => {
  const project = await publish(designer, zip(lectoraFiles()));
  const { course, arrival } = await openStop(
    page,
    site,
    project,
    await addStop(designer, project, "page:a001_feet.html"),
  );
  expect(arrival).toBe("near");
  await expect(heading(course.frameLocator("[name=contentframe]"))).toHaveText("Feet & rungs");
  expect((await markPlace(page)).place).toEqual({ id: "page:a001_feet.html", title: "Feet & rungs" });
});

test("a part is a place", async ({ page, site, designer }) => {
  const each = (write) => ["a", "b"].map(write).join("");
  const manifest = scormManifest({
    items: each((id) => `<item identifier="${id}" identifierref="r${id}"><title>${id}</title></item>`),
    resources: each((id) => `<resource identifier="r${id}" type="webcontent" href="${id}.html"/>`),
  });
  const files = {
    "imsmanifest.xml": manifest,
    "a.html": html("A", "<h1>One</h1>"),
    "b.html": html("B", "<h1>Two</h1>"),
  };
  const project = await publish(designer, zip(files));
  await expectArrival({ page, site }, { project, stop: await addStop(designer, project, "part:b") }, "near", "Two");
});

test("missing internals cost the jump, and not the course", async ({ page, site, designer }) => {
  const project = await publish(designer, zip(captivateFiles(`${NEW_CAPTIVATE} delete window.cpACAPInterface;`)));
  const stop = await addStop(designer, project, "Slide12");
  const course = await expectArrival({ page, site }, { project, stop }, "none", "Slide 1 score 0");
  await press(course, "Next");
  await expect(heading(course)).toHaveText("Slide 2 score 1");
});

for (const [kind, files] of Object.entries(RESUMING))
  test(`a saved state reopens ${kind}, and the visitor keeps their own`, async ({ page, site, designer }) => {
    page.on("dialog", (dialog) => dialog.dismiss());
    const made = await markAfter({ page, site, designer }, files, ["Next"], "Screen 2", "");
    expect(made.mark.snapshot).not.toMatch(/play\.|Basic/);
    const stage = () => page.frames().find((frame) => frame.url().includes("__stage__"));
    const stored = () => stage().evaluate(() => [{ ...localStorage }, { ...sessionStorage }, document.cookie]);
    const peek = async () => {
      await frameStage(page, site, made.project.stageUrl.replace("__stage__", "__stage__/absent"), "");
      await expect.poll(stage).toBeDefined();
      return stored();
    };
    const before = await peek();
    expect(before[0]).not.toEqual({});

    const course = await expectArrival({ page, site }, made, "exact", "Screen 2");
    await press(course, "Next");
    await expect(heading(course)).toHaveText("Screen 3");
    await expect(heading(await frameStage(page, site, made.project.stageUrl))).toHaveText("Screen 1");
    expect(await peek()).toEqual(before);
  });

test("H5P's state is taken as it is marked", async ({ page, site, designer }) => {
  const project = await publish(designer, zip(h5pFiles()));
  await press(await frameStage(page, site, project.stageUrl), "Yes");
  expect((await markPlace(page)).snapshot).toContain("answered");
});

test("a course that cannot resume says so, however alike its screens are", async ({ page, site, designer }) => {
  const menu = Array.from({ length: 14 }, (_, n) => `<li>Topic ${n}</li>`).join("");
  const files = { "index.html": `${screens("")}<p style="opacity: 0">Screen 2</p><ul>${menu}</ul>` };
  const made = await markAfter({ page, site, designer }, files, ["Next"], "Screen 2");
  expect(made.mark.place).toBeUndefined();
  await expectArrival({ page, site }, made, "none", "Screen 1");
});

test("a snapshot holds nothing of another course's", async ({ page, site, designer }) => {
  const saving = (name) => ({
    "index.html": screens(
      `save = () => { localStorage.${name} = sessionStorage.${name} = location.href; document.cookie = "${name}=1"; };`,
    ),
  });
  await markAfter({ page, site, designer }, saving("theirs"), [], "Screen 1", "");
  const { mark } = await markAfter({ page, site, designer }, saving("ours"), [], "Screen 1", "");
  expect(mark.snapshot).toContain("ours");
  expect(mark.snapshot).not.toMatch(/theirs|play\./);
});
