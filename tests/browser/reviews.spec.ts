import { readFileSync } from "node:fs";
import { riseCourse } from "../support/articulate-players";
import { courseOf, expect, expectAccessible, publish, settled, signIn, stageOf, test, visit } from "../support/browser";
import { courseOfParts } from "../support/packages";
import { pdfWith } from "../support/pdfs";
import { zip } from "../support/zip";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const threads = (page) => page.locator(".thread");
const threadOf = (page, text) => threads(page).filter({ hasText: text });
const placeOf = (page) => page.getByLabel("Place", { exact: true }).locator("option:checked");

async function post(page, text, name) {
  if (name) await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Comment").fill(text);
  await press(page, "Post comment");
  await expect(threadOf(page, text)).toBeVisible();
  await expect(page.getByLabel("Comment")).toHaveValue("");
}

async function linkTo(designer, id) {
  return (await designer.post(`/api/projects/${id}/reviews`, { label: "Acme" })).json.review;
}

test("an owner and two guests go round a review", async ({ page, context, browser, designer }) => {
  test.slow();
  const { id, path } = await publish(designer, courseOfParts(["intro", "scenario", "quiz"]), { visibility: "draft" });
  await signIn(context, designer);
  await visit(page, path);
  await page.getByRole("link", { name: "Send for review" }).click();
  await page.getByLabel("Label").fill("Acme");
  await page.getByLabel("Note").fill("Look at the quiz.");
  await press(page, "Create link");
  const url = await page.getByLabel("Review link").inputValue();

  const [grace, ravi] = [await browser.newPage(), await browser.newPage()];
  await visit(grace, url);
  await expect(grace.getByText("Look at the quiz.")).toBeVisible();
  await press(grace, "Play course");
  await expect(placeOf(grace)).toHaveText("intro");
  await post(grace, "A slow start", "Grace");
  await expect(grace.locator("#composer")).toBeFocused();
  for (const _ of [1, 2]) await press(stageOf(grace), "Next");
  await expect(placeOf(grace)).toHaveText("quiz");
  await expect(threads(grace)).toHaveCount(0);
  await press(grace, "Add a marker");
  await grace.keyboard.press("ArrowRight");
  await grace.keyboard.press("Enter");
  await post(grace, "Too easy");
  await expect(grace.locator(".marker")).toHaveText(["2"]);
  await expect(grace.locator(".marker")).toHaveAttribute("style", /left: 54%/);
  await press(grace, "Show all");
  await expect(threads(grace)).toHaveCount(2);
  await expectAccessible(grace);

  await visit(ravi, url);
  await expect(ravi.getByRole("link", { name: /Edit|Delete/ })).toHaveCount(0);
  await threadOf(ravi, "Too easy").getByRole("link", { name: "Reply" }).click();
  await threads(ravi).getByLabel("Your name").fill("Ravi");
  await ravi.getByLabel("Reply").fill("I agree");
  await press(ravi, "Post reply");
  await press(ravi, "Needs changes");
  await expect(ravi.locator(".verdicts")).toContainText("RaviNeeds changesVersion 1");

  await designer.uploadCourse(id, courseOfParts(["welcome", "quiz"]));
  await page.reload();
  await expect(page.getByText("4 new")).toBeVisible();
  await page.getByRole("link", { name: "Acme", exact: true }).click();
  await settled(page);
  await expect(threadOf(page, "Too easy")).toContainText("Version 1");
  await page.getByText("Too easy").click();
  await expect(courseOf(page).locator("p")).toHaveText("Part quiz");
  await expect(page.locator(".marker")).toHaveText("2");
  await expect(page.getByText("This marker was placed in version 1")).toBeVisible();
  await threadOf(page, "Too easy").getByRole("link", { name: "Reply" }).click();
  await page.getByLabel("Reply").fill("It is harder now");
  await press(page, "Post reply");
  await press(threadOf(page, "It is harder now"), "Resolve");
  await expect(threadOf(page, "Too easy")).toContainText("Resolved");
  await page.getByText("A slow start").click();
  await expect(page.getByText("It may not be in this version")).toBeVisible();
  await expectAccessible(page);

  await grace.reload();
  await settled(grace);
  await press(grace, "Approve");
  await grace.getByLabel("Testimonial").fill("A joy to work with");
  await grace.getByLabel(/may publish this/).check();
  await press(grace, "Save testimonial");
  await expect(grace.getByLabel("Testimonial")).toBeEnabled();
  await expect
    .poll(async () => (await designer.get(`/api/projects/${id}/reviews`)).json.data[0].verdicts.at(-1))
    .toMatchObject({ version: 2, has_consent: true });
  await page.reload();
  await press(page, "Publish this testimonial");
  await expect(page.getByRole("link", { name: "It is on your About page." })).toBeVisible();
  await page.getByRole("link", { name: "Page to print" }).click();
  await expect(threads(page)).toHaveText([/intro.*A slow start/, /quiz.*Resolved.*Too easy.*I agree.*harder now/]);

  await visit(page, "/account/reviews");
  await page.getByRole("link", { name: "Close Acme" }).click();
  await press(page, "Confirm");
  await expect(page.getByText("Its link no longer opens.")).toBeVisible();
  await ravi.getByLabel("Comment").fill("One more thing");
  await press(ravi, "Post comment");
  await expect(ravi.getByRole("alert")).toContainText("This review has closed");
  await expect(ravi.getByLabel("Comment")).toHaveValue("One more thing");
  await Promise.all([grace.close(), ravi.close()]);
});

test("a comment is pinned to a video's time, a PDF's page or a section, and leads back there", async ({
  page,
  designer,
}) => {
  const content = `<h2>The problem</h2>${"<p>Falls.</p>".repeat(30)}<h2>What &amp; why</h2><p>A guide.</p>`;
  const id = await designer.createProject({ content });
  const video = new File([readFileSync("samples/media/handover.mp4")], "Clip.mp4");
  for (const file of [video, pdfWith(["One", "Two", "Three"])])
    await designer.submit(`/api/projects/${id}/artefacts`, { file });
  await visit(page, (await linkTo(designer, id)).url);
  const position = page.frameLocator(".piece iframe").locator("#position");

  await page.locator("video").evaluate((one) => {
    one.currentTime = 5;
  });
  await expect(placeOf(page)).toHaveText("Clip.mp4, 0:05");
  await post(page, "Too fast", "Grace");
  await page.getByText("A guide.").click();
  await expect(placeOf(page)).toHaveText("What & why");
  await page.getByLabel("Comment").evaluate(async (field) => {
    const clipboardData = new DataTransfer();
    const picture = await (await fetch("/samples/handover.webp")).blob();
    clipboardData.items.add(new File([picture], "image.webp", { type: "image/webp" }));
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await post(page, "Say more");
  await expect(page.getByRole("img", { name: "Attached by Grace" })).toBeVisible();
  await page.getByRole("button", { name: "Read Guide.pdf" }).click();
  await expect(position).toHaveText("Page 1 of 3");
  await page
    .frameLocator(".piece iframe")
    .locator("#pages")
    .evaluate((pages) => pages.scrollTo(0, pages.scrollHeight));
  await expect(placeOf(page)).toHaveText("Guide.pdf, page 3");
  await post(page, "A typo");

  await visit(page, page.url());
  await page.getByText("A guide.").click();
  await expect(threads(page)).toHaveText([/Say more/]);
  await press(page, "Show all");
  await page.getByRole("link", { name: "Guide.pdf, page 3" }).press("Enter");
  await expect(position).toHaveText("Page 3 of 3");
  await page.getByText("Too fast").click();
  await expect.poll(() => page.locator("video").evaluate((one) => [one.currentTime, one.paused])).toEqual([5, true]);
  await page.getByText("Say more").click();
  await expect(page.getByRole("heading", { name: "What & why" })).toBeFocused();
});

test("on a phone, Comment here leads from the course to the form with its place", async ({ page, designer }) => {
  const { id } = await publish(designer, courseOfParts(["intro", "quiz"]), { content: "<p>Words.</p>".repeat(40) });
  await page.setViewportSize({ width: 375, height: 667 });
  await visit(page, (await linkTo(designer, id)).url);
  await press(page, "Play course");
  await press(stageOf(page), "Next");
  await expect(courseOf(page).locator("p")).toHaveText("Part quiz");
  await expect(placeOf(page)).toHaveText("quiz");
  await press(page.locator(".player"), "Comment here");
  await expect(page.getByLabel("Comment")).toBeFocused();
  await post(page, "Too easy", "Grace");
  await expectAccessible(page);
  await threads(page).getByRole("link", { name: "quiz" }).click();
  await expect(page.locator(".player")).toHaveAttribute("data-overlay");
  await expect(courseOf(page).locator("p")).toHaveText("Part quiz");
});

test("a comment on a Rise course's cover leads back there after a new upload", async ({ page, designer }) => {
  const { id } = await publish(designer, zip(riseCourse()));
  await visit(page, (await linkTo(designer, id)).url);
  await press(page, "Play course");
  await expect(placeOf(page)).toHaveText("Cover");
  await post(page, "Too dark", "Grace");
  await designer.uploadCourse(id, zip(riseCourse()));
  await visit(page, page.url());
  const arrival = page.evaluate(
    () => new Promise((done) => addEventListener("message", ({ data }) => data.arrival && done(data.arrival))),
  );
  await page.getByText("Too dark").click();
  expect(await arrival).toBe("near");
});

test("offline, Reply and Cancel keep the page and what is being written", async ({ page, context, designer }) => {
  await visit(page, (await linkTo(designer, await designer.createProject())).url);
  await post(page, "Too easy", "Grace");
  await page.getByLabel("Comment").fill("Half a thought");
  await context.setOffline(true);
  for (const name of ["Reply", "Cancel", "Edit"]) await threads(page).getByRole("link", { name }).click();
  await expect(page.getByLabel("Your words")).toHaveValue("Too easy");
  await expect(page.getByLabel("Comment")).toHaveValue("Half a thought");
});

test("at the guests' address, an owner whose session has ended is told so", async ({ page, context, designer }) => {
  await signIn(context, designer);
  await visit(page, (await linkTo(designer, await designer.createProject())).url);
  await page.getByLabel("Comment").fill("A note");
  await context.clearCookies();
  await press(page, "Post comment");
  await expect(page.getByRole("alert")).toContainText("Your session has ended");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a reply to a comment that has gone is handed back in view on a phone", async ({ page, designer }) => {
    const { id } = await publish(designer, courseOfParts(["intro"]));
    const review = await linkTo(designer, id);
    await page.setViewportSize({ width: 375, height: 667 });
    await page.goto(review.url);
    await post(page, "Too easy", "Grace");
    await threads(page).getByRole("link", { name: "Reply" }).click();
    await page.getByLabel("Reply").fill("Kept");
    const [thread] = (await designer.get(`/api/reviews/${review.id}/comments`)).json.data;
    await designer.submit(`/review/${review.id}`, { intent: "delete", id: thread.id });
    await press(page, "Post reply");
    await expect(page.getByRole("alert").filter({ hasText: "Kept" })).toBeInViewport();
  });

  test("a guest comments at a place from the list, changes it and finishes", async ({ page, designer }) => {
    const { id } = await publish(designer, courseOfParts(["intro", "quiz"]));
    await page.goto((await linkTo(designer, id)).url);
    await page.getByLabel("Place", { exact: true }).selectOption({ label: "quiz" });
    await page.getByLabel("Comment").fill("Too easy");
    await press(page, "Post comment");
    await expect(page.locator(".field-error")).toHaveText("Your name is required.");
    await post(page, "Too easy", "Grace");
    await expect(threads(page).getByRole("link", { name: "quiz" })).toHaveAttribute("href", /\?comment=/);
    await post(page, "Nice overall");
    await threadOf(page, "Too easy").getByRole("link", { name: "Edit" }).click();
    await page.getByLabel("Your words").fill("A little easy");
    await press(page, "Save");
    await threadOf(page, "Nice overall")
      .getByRole("link", { name: /Delete/ })
      .click();
    await press(page, "Confirm");
    await press(page, "Approve");
    await expect(threads(page)).toHaveText([/A little easy/]);
    await expect(page.locator(".verdicts")).toContainText("GraceApproved");
  });
});
