import {
  test as base,
  Client,
  expect,
  expectAccessible,
  openSection,
  signIn,
  startSite,
  visit,
} from "../support/browser";

/** A site of its own, with an admin and 22 projects. */
const test = base.extend({
  own: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await startSite();
      const admin = await Client.admin(site);
      for (let n = 0; n < 22; n++) await admin.createProject({ title: `Walrus ${n}`, tags: ["ADDIE", `Topic ${n}`] });
      await use({ site, admin });
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ own }, use) => use(own.site.url),
});

test.use({ viewport: { width: 375, height: 700 } });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });

for (const scripts of [true, false]) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a chip takes the typed text, and Back to Search returns to the same page", async ({ page }) => {
      await visit(page, "/search");
      await page.getByRole("searchbox").fill("walrus");
      await button(page, "ADDIE").click();
      await expect(page).toHaveURL(/\/search\?q=walrus&tags=ADDIE$/);
      await expect(link(page, "Filters (1)")).toBeVisible();
      await expect(link(page, "Show 22 projects")).toBeVisible();
      if (scripts) await expect(button(page, "ADDIE")).toBeFocused();

      await link(page, "Next").click();
      for (const name of ["Walrus 0", "By boss"]) {
        await expect(page.locator(".card")).toHaveCount(2);
        await link(page, name).first().click();
        await link(page, "Back to Search").click();
        await expect(page).toHaveURL(/\/search\?q=walrus&tags=ADDIE&page=2$/);
      }
      await page.getByText("More tags").click();
      await button(page, "Show all tags").click();
      await expect(page.getByRole("button", { name: /^Topic/ }).filter({ visible: true })).toHaveCount(22);
    });

    test("a row's buttons keep their place and the focus", async ({ page, context, own }) => {
      await signIn(context, own.admin);
      await visit(page, "/admin/projects");
      const row = page.locator(".rows > li", { hasText: "Walrus 9" });
      for (const [press, focused] of [
        [button(row, "Hide"), button(row, "Unhide")],
        [button(row, "Unhide"), button(row, "Hide")],
        [link(row, "Delete Walrus 9"), button(row, "Confirm")],
        [link(row, "Cancel"), link(row, "Delete Walrus 9")],
      ]) {
        await press.click();
        await expect(focused).toBeFocused();
        await expect(focused).toBeInViewport();
      }
    });
  });
}

test("a search says that it is loading, keeps the focus, and keeps its text if it fails", async ({
  page,
  problems,
}) => {
  await visit(page, "/search");
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/search*", (route) => released.then(() => route.continue()));
  const box = page.getByRole("searchbox");
  await box.fill("walrus");
  await box.press("Enter");
  await expect(page.getByText("Loading filters...")).toBeVisible();
  release();
  await expect(page.getByText("Loading filters...")).toBeHidden();
  await expect(box).toBeFocused();
  await expectAccessible(page);

  await page.route("**/search*", (route) => route.abort());
  await box.fill("seal");
  await box.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Failed to load search results. Please try again.");
  await expect(box).toHaveValue("seal");
  problems.length = 0;
});

test("a deleted row hands the focus on, and its toast covers no button and goes", async ({ page, context, own }) => {
  const { admin } = own;
  await signIn(context, admin);
  const ids = [];
  for (let n = 0; n < 12; n++) ids.push(await admin.createProject({ title: `Seal ${n}` }));
  await visit(page, "/admin/projects");
  await page.getByRole("searchbox").fill("seal");
  await page.keyboard.press("Enter");
  await expect(page.locator(".rows > li")).toHaveCount(12);
  await expect(page.getByRole("searchbox")).toBeFocused();

  await link(page, "Delete Seal 4").click();
  await button(page, "Confirm").click();
  await expect(link(page, "Seal 3")).toBeFocused();
  await expect(link(page, "Seal 3")).toBeInViewport();
  const toast = page.locator(".toast");
  await expect(toast).toBeInViewport({ ratio: 1 });
  const covered = await toast.evaluate((element) => {
    const a = element.getBoundingClientRect();
    const boxes = [...document.querySelectorAll(".button")].map((control) => control.getBoundingClientRect());
    return boxes.filter((b) => a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right).length;
  });
  expect(covered).toBe(0);
  await expect(toast).toBeHidden();

  await admin.delete(`/api/projects/${ids[0]}`);
  await button(page, "Hide").last().click();
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(toast).toHaveCount(0);
});

test("the sole admin is not offered Delete, and an edit returns to its row", async ({ page, context, own }) => {
  await signIn(context, own.admin);
  for (const path of ["/account/settings", `/admin/users/${own.admin.id}`, "/admin/users?page=7"]) {
    await visit(page, path);
    await expect(page.locator(".button", { hasText: "Delete" })).toHaveCount(0);
  }
  await expect(page.getByRole("searchbox")).toHaveAccessibleDescription(/Include an @ to search email/);
  for (const close of [link(page, "Cancel"), button(page, "Save")]) {
    await link(page, "Edit boss").click();
    await close.click();
    await expect(link(page, "Edit boss")).toBeFocused();
  }
});

test("Login offers an account only while sign-up is open", async ({ page, context, own }) => {
  const visitor = new Client(own.site);
  expect((await visitor.get("/login")).text).toContain("Create an account");
  await signIn(context, own.admin);
  await visit(page, "/admin/settings");
  await page.locator("[name=sign_up][value=closed]").check();
  await page.getByRole("button", { name: /^Save/ }).click();
  await expect.poll(async () => (await visitor.get("/login")).text).not.toContain("Create an account");
});

test("the project form's buttons do not cover the field that has the focus", async ({ page, context, own }) => {
  await signIn(context, own.admin);
  await visit(page, "/project/create");
  await openSection(page, "Process");
  // The phases make the page long enough to scroll the field up to the buttons.
  const field = page.getByRole("radio", { name: "ADDIE" });
  await field.check();
  await field.blur();
  const { before, after } = await field.evaluate((element) => {
    const bar = document.querySelector(".save-bar");
    const gap = () => element.getBoundingClientRect().top - bar.getBoundingClientRect().bottom;
    scrollBy(0, element.getBoundingClientRect().bottom - bar.offsetHeight);
    const before = gap();
    element.focus();
    return { before, after: gap() };
  });
  expect(before, "the field starts under the buttons").toBeLessThan(0);
  expect(after).toBeGreaterThanOrEqual(0);
});
