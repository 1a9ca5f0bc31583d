import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { SMTPServer } from "smtp-server";
import { SECTION_NAMES, sectionQuery } from "../../app/domain/projects/sections";
import { expect, settled, signIn, startSite, test } from "../support/browser";
import { courseOfParts } from "../support/packages";
import { privateRecords } from "../support/private-records";
import { pathsOf } from "../support/route-paths";

const SCREENS = readdirSync("app/routes").filter((file) => file.endsWith(".tsx") && file !== "$.tsx");
const hasAction = (file) => /^export (const|\{) action\b/m.test(readFileSync(`app/routes/${file}`, "utf8"));
const TYPED_IN =
  ":is(input:is([type=text], [type=email], [type=url], [type=search], [type=password]), textarea, [contenteditable]):not([readonly]):visible";

/** One address for each form that a screen can show, and who opens it. */
async function visitsTo(site) {
  const world = await privateRecords(site);
  const { owner, admin, visitor, projects } = world;
  await owner.uploadCourse(projects[0].id, courseOfParts(["one", "two"]));
  const reset = await admin.submit(`/admin/users/${world.other.id}`, { intent: "reset-link" });
  const sections = SECTION_NAMES.map(sectionQuery);
  const queries = {
    "reset-password.tsx": [/\?token=[\w-]+/.exec(reset.text)[0]],
    "project.create.tsx": sections,
    "project.edit.$id.tsx": sections,
  };

  const visits = new Map();
  const look = async (file, url, client, followsRows) => {
    const { status, text } = await client.get(url);
    if (status !== 200) return false;
    const main = /<main.*<\/main>/s.exec(text)?.[0] ?? "";
    const forms = main.match(/<form.*?<\/form>/gs) ?? [];
    // The sections of a form have the same fields, but each shows its own.
    const section = new URL(url, site.url).searchParams.get("section");
    const key = `${file} ${section} ${[...new Set(forms.join().match(/ name="[a-z_]+"/g))]}`;
    if (!visits.has(key))
      visits.set(key, { file, url, client, isMembers: client !== visitor, hasForms: forms.length > 0 });
    // A row's own form is opened by a link.
    for (const purpose of followsRows ? ["edit", "delete"] : []) {
      const [, link] = new RegExp(`href="([^"]*\\?${purpose}=\\w+)"`).exec(main) ?? [];
      if (link) await look(file, link, client, false);
    }
    return true;
  };
  for (const file of SCREENS)
    for (const path of pathsOf(file, world).keys())
      for (const query of queries[file] ?? [""])
        for (const client of [visitor, owner, admin]) if (await look(file, path + query, client, true)) break;
  return [...visits.values()];
}

async function open(page, url) {
  await page.goto(url);
  await settled(page);
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details:has(form)")) details.open = true;
  });
}

/** Types something different in each field, and returns those texts. */
async function fill(form) {
  const texts = [];
  for (const field of await form.locator(TYPED_IN).all()) {
    texts.push(`Typed${texts.length}x`);
    await field.fill(texts.at(-1));
  }
  return texts;
}

async function expectKept(page, texts, where) {
  const shown = await page
    .locator("main")
    .locator(TYPED_IN)
    .evaluateAll((all) => all.map((one) => one.value ?? one.textContent));
  expect(
    texts.filter((text) => !shown.join().includes(text)),
    where,
  ).toEqual([]);
}

async function send(form) {
  // With scripts this form hides its button, and sends itself once it has a file.
  if (await form.evaluate((one) => one.matches("[data-scripted] .drop-work")))
    await form.evaluate((one) => one.requestSubmit());
  else await form.locator("button[type=submit]").first().click();
}

/** Sends each of the page's forms offline and then, for a member's, without a session. */
async function checkForms(page, { url, client, isMembers }) {
  const context = page.context();
  const forms = page.locator("main form:has(button[type=submit]:not([aria-disabled]))");
  const tried = new Set();
  await context.clearCookies();
  if (client) await signIn(context, client);
  await open(page, url);

  for (let index = 0; index < (await forms.count()); index++) {
    const form = forms.nth(index);
    const [method, intent] = await form.evaluate((one) => [one.method, one.elements.intent?.value]);
    if (tried.has(`${method} ${intent}`)) continue;
    tried.add(`${method} ${intent}`);
    const [texts, where] = [await fill(form), `${url} ${method} ${intent}`];

    await context.setOffline(true);
    await send(form);
    await expect(page.getByRole("alert").filter({ hasText: /cannot be reached|Failed to load/ }), where).toBeVisible();
    await expectKept(page, texts, where);
    await context.setOffline(false);

    if (method === "get") await open(page, url);
    else if (isMembers && texts.length > 0) {
      await context.clearCookies();
      await send(form);
      await expect(page.getByRole("heading", { name: "Your session has ended" }), where).toBeVisible();
      await expectKept(page, texts, where);
      await signIn(context, client);
      await open(page, url);
    }
  }
}

async function checkFormsWithoutScripts(page, { url, client }) {
  const forms = page
    .locator("main form[method=post]")
    .filter({ has: page.locator(`${TYPED_IN}:not([type=password])`) });
  for (let index = 0; ; index++) {
    await signIn(page.context(), client);
    await page.goto(url);
    if (index === (await forms.count())) return;
    const passwords = await forms
      .nth(index)
      .locator(TYPED_IN)
      .evaluateAll((all) => all.map(({ type }) => type === "password"));
    const texts = (await fill(forms.nth(index))).filter((_, at) => !passwords[at]);
    await page.context().clearCookies();
    await send(forms.nth(index));
    await expect(page.getByRole("heading", { level: 1 }), url).toHaveText("Your session has ended");
    await expectKept(page, texts, url);
  }
}

test("every form keeps its text through a dropped connection and an ended session", async ({
  page,
  browser,
  problems,
}) => {
  test.setTimeout(600_000);
  // The form for a forgotten password is shown only where there is a mail server.
  const mail = new SMTPServer({ authOptional: true, disabledCommands: ["STARTTLS"], disableReverseLookup: true });
  await once(mail.listen(0, "127.0.0.1"), "listening");
  const site = await startSite((_, port) => ({
    SMTP_URL: `smtp://127.0.0.1:${mail.server.address().port}`,
    APP_URL: `http://localhost:${port}`,
  }));
  try {
    await checkForms(page, { url: /http\S+\/setup\S+/.exec(site.output())[0] });
    const visits = (await visitsTo(site)).map((visit) => ({ ...visit, url: site.url + visit.url }));
    const unvisited = SCREENS.filter((file) => hasAction(file) && !visits.some((visit) => visit.file === file));
    // The second is a project's page again, on a member's own domain.
    expect(unvisited).toEqual(["setup.tsx", "work.$slug.tsx"]);

    const plain = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
    for (const visit of visits.filter(({ isMembers, hasForms }) => isMembers && hasForms))
      await checkFormsWithoutScripts(plain, visit);
    for (const visit of visits.filter(({ hasForms }) => hasForms)) await checkForms(page, visit);
    expect(problems.splice(0).filter((problem) => !/ERR_INTERNET_DISCONNECTED|Failed to fetch/.test(problem))).toEqual(
      [],
    );
  } finally {
    await site.close();
    mail.close();
  }
});
