import { Client, courseOf, expect, play, publish, signIn, test, visit } from "../support/browser";
import { findApi, pageRunning, plainCourse, SHOW_OK, scormManifest } from "../support/packages";
import { zip } from "../support/zip";

const savesItsAddress = zip({
  "imsmanifest.xml": scormManifest(),
  "start.html": pageRunning(
    `${findApi("API")} api.LMSInitialize(""); api.LMSSetValue("cmi.suspend_data", location.href); window.name = "player"; ${SHOW_OK}`,
  ),
});

/** The signed-in designer has a protected project of their own, and is playing a stranger's course. */
async function playStrangers({ site, context, page, designer }) {
  const secret = await publish(designer, savesItsAddress, { title: "PRIVATE-TITLE", password: "open sesame" });
  const strangers = await publish(await Client.member(site), plainCourse());
  await signIn(context, designer);
  const course = (await play(page, strangers.path)).locator("p");
  await expect(course).toHaveText("COURSE-OK");
  await course.click();
  return { secret, strangers, asCourse: (script, argument) => course.evaluate(script, argument) };
}

/** Runs in a window of the course's origin: every address that it can read through a handle on another window. */
const ADDRESSES_THROUGH = `(function addresses(target) {
  let found = "";
  try { found = target.location.href; } catch {}
  try { for (let n = 0; n < target.length; n++) found += " " + addresses(target[n]); } catch {}
  return found;
})`;

test.afterEach(({ problems }) => problems.splice(0));

test("a course cannot read the app's pages or cookies", async ({ site, context, page, designer }) => {
  const { asCourse } = await playStrangers({ site, context, page, designer });
  const read = await asCourse(async (_, app) => {
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src: `${app}/account` }));
    await new Promise((loaded) => frame.addEventListener("load", loaded));
    const attempts = [
      () => top.document.title,
      () => frame.contentWindow.document.title,
      ...["/account", "/account.data", "/api/projects"].map(
        (path) => () => fetch(app + path, { credentials: "include" }).then((r) => r.text()),
      ),
    ];
    const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    return { outcomes: results.map((result) => result.status), cookies: document.cookie };
  }, site.url);
  expect(read).toEqual({ outcomes: Array(5).fill("rejected"), cookies: "" });
});

test("a course cannot write as the signed-in viewer", async ({ site, context, page, designer }) => {
  const { asCourse, secret } = await playStrangers({ site, context, page, designer });
  const before = (await designer.get(`/api/projects?user_id=${designer.id}`)).json.data.map((project) => project.id);
  const paths = [
    "/api/projects",
    "/project/create",
    `/project/delete/${secret.id}`,
    `/project/delete/${secret.id}.data`,
    "/logout",
  ];
  const formAnswer = page.waitForResponse((response) => response.url().endsWith("?by-form"));
  await asCourse(
    async (_, urls) => {
      const body = new URLSearchParams({ title: "Planted" });
      await Promise.allSettled(
        urls.map((url) => fetch(url, { method: "POST", mode: "no-cors", credentials: "include", body })),
      );
      document.body.insertAdjacentHTML(
        "beforeend",
        `<iframe name="sink"></iframe><form method="post" target="sink" action="${urls[0]}?by-form"><input name="title" value="x"></form>`,
      );
      document.forms[0].submit();
    },
    paths.map((path) => site.url + path),
  );

  expect((await formAnswer).status()).toBe(403);
  expect((await designer.get(`/api/projects?user_id=${designer.id}`)).json.data.map((project) => project.id)).toEqual(
    before,
  );
  expect((await designer.get("/account")).status).toBe(200);
});

test("a course cannot navigate the page around it, even through a pop-up", async ({
  site,
  context,
  page,
  designer,
}) => {
  const { asCourse, strangers } = await playStrangers({ site, context, page, designer });
  const outcomes = await asCourse((_, to) => {
    const attempts = [() => top.location.replace(to), () => open("").eval(`opener.top.location.replace("${to}")`)];
    Object.assign(document.body.appendChild(document.createElement("a")), { href: to, target: "_top" }).click();
    return attempts.map((attempt) => {
      try {
        attempt();
        return "allowed";
      } catch (error) {
        return error.name;
      }
    });
  }, `${site.url}/login`);
  expect(outcomes).toEqual(["SecurityError", "SecurityError"]);
  await expect(page.getByRole("link", { name: "Open in its own tab" })).toBeVisible();
  expect(page.url()).toBe(site.url + strangers.path);
});

test("a course cannot learn another's private URL by opening its page, or from storage", async ({
  site,
  context,
  page,
  designer,
}) => {
  const { asCourse, secret } = await playStrangers({ site, context, page, designer });
  const opened = context.waitForEvent("page");
  await asCourse((_, url) => void Object.assign(window, { handle: open(url) }), site.url + secret.path);
  const popup = await opened;
  await popup.getByRole("button", { name: "Play course" }).click();
  await expect(courseOf(popup).locator("p")).toHaveText("COURSE-OK");

  const learned = await asCourse(
    (_, reader) => `${new Function(`return ${reader}(window.handle)`)()} ${JSON.stringify(localStorage)}`,
    ADDRESSES_THROUGH,
  );
  expect(learned).toContain("suspend_data");
  expect(learned).not.toContain("session-");
});

test("a pop-up that a course left open cannot read a private URL played later in the same tab", async ({
  site,
  context,
  page,
  designer,
}) => {
  const { asCourse } = await playStrangers({ site, context, page, designer });
  const opened = context.waitForEvent("page");
  await asCourse(() => void Object.assign(open(""), { tab: top }));
  const lurker = await opened;
  expect(await lurker.evaluate(`${ADDRESSES_THROUGH}(tab)`)).toContain("/play.");

  await page.getByRole("link", { name: "Dashboard" }).click();
  await page.getByRole("link", { name: "PRIVATE-TITLE" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("PRIVATE-TITLE");
  await page.getByRole("button", { name: "Play course" }).click();
  await expect(courseOf(page).locator("p")).toHaveText("COURSE-OK");
  expect(await lurker.evaluate(`${ADDRESSES_THROUGH}(tab) + ${ADDRESSES_THROUGH}(open("", "player"))`)).not.toContain(
    "session-",
  );
});

test("the policy stops a script that is put into an app page", async ({ page }) => {
  await visit(page, "/login");
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.disposition));
        document.body.insertAdjacentHTML("beforeend", "<img src='data:,' onerror='document.title = 1'>");
      }),
  );
  expect(blocked).toBe("enforce");
});
