import { riseCourse, storylineCourse } from "../support/articulate-players";
import { expect, publish, test } from "../support/browser";
import { addStop, frameStage, markPlace, openStop } from "../support/places";
import { zip } from "../support/zip";

test("Storyline opens at a slide, past its start screen and its locks", async ({ page, site, designer }) => {
  const project = await publish(designer, zip(storylineCourse()));
  const { course, arrival } = await openStop(page, site, project, await addStop(designer, project, "scenario"));
  expect(arrival).toBe("near");
  await expect(course.getByRole("heading")).toHaveText("Scenario");
});

test("Storyline gets its variables and layers back, with resume off", async ({ page, site, designer }) => {
  const project = await publish(designer, zip(storylineCourse()));
  const playing = await frameStage(page, site, project.stageUrl);
  await playing.getByRole("img", { name: "Start" }).click();
  for (const name of ["Next", "Next", "Hint"]) await playing.getByRole("button", { name }).click();
  const marked = await markPlace(page);
  expect(marked.place).toEqual({ id: "scenario", title: "Scenario" });

  const { course, arrival } = await openStop(page, site, project, await addStop(designer, project, marked));
  expect(arrival).toBe("exact");
  await expect(course.getByText("Score 10")).toBeVisible();
  await expect(course.getByText("Bend your knees")).toBeVisible();
});

test("a Storyline player that cannot give its state opens at the slide, and still plays", async ({
  page,
  site,
  designer,
}) => {
  const project = await publish(designer, zip(storylineCourse(["courseStateHelper", "resumer"])));
  const playing = await frameStage(page, site, project.stageUrl);
  await playing.getByRole("img", { name: "Start" }).click();
  for (const name of ["Next", "Hint"]) await playing.getByRole("button", { name }).click();

  const stop = await addStop(designer, project, await markPlace(page));
  const { course, arrival } = await openStop(page, site, project, stop);
  expect(arrival).toBe("near");
  await course.getByRole("button", { name: "Next" }).click();
  await expect(course.getByRole("heading")).toHaveText("Scenario");
});

test("Rise opens at a lesson, and then at a block beyond its Continue", async ({ page, site, designer }) => {
  const project = await publish(designer, zip(riseCourse()));
  const listed = await openStop(page, site, project, await addStop(designer, project, "practice"));
  expect(listed.arrival).toBe("near");
  await expect(listed.course.getByRole("heading")).toHaveText("Practice");
  await expect(listed.course.getByText("Unlocked")).toBeVisible();
  for (const name of ["Continue", "Descaling"]) await listed.course.getByRole("button", { name }).click();

  const stop = await addStop(designer, project, await markPlace(page));
  const { course, arrival } = await openStop(page, site, project, stop);
  expect(arrival).toBe("exact");
  await expect(course.getByRole("button", { name: "Descaling", expanded: true })).toBeInViewport();
});
