import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { mailForFile } from "../support/mail";
import { Client, publish, raw, siteForFile, start } from "../support/server";

const { mailbox, settings } = await mailForFile();
const site = siteForFile();
const mailing = siteForFile(settings);
const BROWSER = { "User-Agent": "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0" };

async function share(owner, projectIds, more) {
  const made = await owner.post("/api/share-links", { label: "LABEL-Acme", project_ids: projectIds, ...more });
  expect(made.status, made.text).toBe(201);
  const reader = new Client(owner.site, BROWSER);
  const path = new URL(made.json.url).pathname;
  return {
    ...made.json,
    path,
    reader,
    /** The link's project pages, each with its course's stage. */
    async open(who = reader) {
      const paths = new Set((await who.get(path)).text.match(new RegExp(`${path}/\\w{20}`, "g")));
      const pages = await Promise.all([...paths].map((inner) => who.get(inner, { Referer: made.json.url })));
      return pages.map(({ text }, index) => ({
        path: [...paths][index],
        text,
        stage: /http[^"\\]*__stage__/.exec(text)?.[0],
      }));
    },
    counts: async () => (await owner.get("/api/share-links")).json.data.find(({ id }) => id === made.json.id),
  };
}

test("a link opens exactly its projects, in order, and revoking closes every page and file", async () => {
  const locked = await publish(site, { title: "Locked", password: "open sesame", client: "SECRET-client" });
  const { owner } = locked;
  const unlisted = await publish(site, { owner, title: "Unlisted", visibility: "unlisted" });
  const open = await publish(site, { owner, title: "Open" });
  const other = await publish(site, { owner, title: "NOT-chosen", password: "open sesame" });
  const link = await share(owner, [unlisted.id, locked.id, open.id], { note: "Dear Acme" });

  const pages = await link.open();
  expect(pages.map(({ text }) => /<h1[^>]*>(\w+)/.exec(text)[1])).toEqual(["Unlisted", "Locked", "Open"]);
  expect(pages[1].text).toContain("SECRET-client");
  const seen = (await link.reader.get(link.path)).text + pages.map(({ text }) => text);
  expect(["Dear Acme", "LABEL", "NOT-chosen", unlisted.id].map((mark) => seen.includes(mark))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect((await link.reader.get(`${link.path}/${other.id}`)).status).toBe(404);
  expect((await link.reader.get(`/api/projects/${locked.id}`)).json.is_locked).toBe(true);
  expect((await link.reader.get(`/s/${link.id}`)).status).toBe(404);

  const statuses = () =>
    Promise.all(
      pages
        .flatMap(({ path, stage }) => [site.url + path, stage.replace("__stage__", "a.js")])
        .map(async (url) => (await raw(url)).status),
    );
  expect(await statuses()).toEqual([200, 200, 200, 200, 200, 200]);
  expect((await (await Client.member(site)).delete(`/api/share-links/${link.id}`)).status).toBe(404);
  await owner.delete(`/api/share-links/${link.id}`);
  expect(await statuses()).toEqual([410, 404, 410, 404, 410, 404]);
  expect((await link.reader.get(link.path)).text).toContain("This link has closed");
  expect(site.output()).not.toContain(link.path);
});

test("the API takes a link's expiry, and says why it refuses a link", async () => {
  const { owner, id } = await publish(site);
  const refused = await owner.post("/api/share-links", { label: "A", project_ids: [] });
  expect([refused.status, refused.json.error]).toEqual([422, "Choose at least one project."]);
  expect((await share(owner, [id], { expires_at: "2099-06-30" })).expires_at).toBe("2099-06-30T23:59:59.999Z");
});

test("readers are counted without a write, and bots, previews and the owner are not", async () => {
  const own = await start();
  const { owner, id } = await publish(own);
  const link = await share(owner, [id]);
  const written = () => statSync(`${own.dataDir}/coursefolio.db-wal`).size;
  const before = written();
  const [{ stage }] = await link.open();
  await raw(stage, { headers: BROWSER });
  await raw(`${stage}/completed`, { method: "POST", headers: BROWSER });

  for (const agent of [
    "LinkedInBot/1.0",
    "Slackbot-LinkExpanding 1.0",
    "WhatsApp/2.23",
    "Mozilla/5.0 (compatible; Googlebot/2.1)",
  ]) {
    await link.open(new Client(own, { "User-Agent": agent }));
    await raw(stage, { headers: { "User-Agent": agent } });
  }
  await link.reader.get(link.path, { "Sec-Purpose": "prefetch" });
  Object.assign(owner.headers, BROWSER);
  await raw((await link.open(owner))[0].stage, { headers: BROWSER });

  const once = { opened: 1, played: 1, completed: 1, tour_begun: 0, tour_finished: 0 };
  expect(await link.counts()).toMatchObject({ counts: once, projects: [{ counts: once }] });
  expect(written()).toBe(before);
  await own.stop();
  await start(own.env);
  expect((await link.counts()).counts).toEqual(once);
});

test("a request for access reaches the inbox and email, and one step answers it", async () => {
  const { owner, id } = await publish(mailing, { password: "open sesame" });
  const visitor = new Client(mailing);
  const form = `/message/${owner.username}?project=${id}`;
  await visitor.submit(form, { name: "Rae <b>\r\nBcc: x@example.com", email: "rae@example.com" });
  await expect.poll(() => mailbox.map(({ to }) => to)).toEqual([owner.email]);
  expect(mailbox[0].text).toMatch(/^Reply-To: rae@example.com/m);

  const inbox = (await owner.get("/account/inbox")).text;
  const [, messageId] = /name="id" value="(\w+)"/.exec(inbox);
  await (await Client.member(mailing)).submit("/account/inbox", { intent: "answer", id: messageId });
  for (const _press of [1, 2]) await owner.submit("/account/inbox", { intent: "answer", id: messageId });
  await expect.poll(() => mailbox.map(({ to }) => to)).toEqual([owner.email, "rae@example.com"]);
  expect(mailbox[1].text + (await visitor.get(form)).text).not.toContain(owner.email);
  expect((await visitor.get(/\/s\/\w+/.exec(mailbox[1].text)[0])).text).toContain("Ladder safety");
});

/** Opens a link's edit form, and returns the way to send it later with some fields changed. */
async function openForm(owner, { id, label, project_ids }) {
  const path = `/account/share-links/${id}/edit`;
  const { text } = await owner.get(path);
  const [, revision] = /name="revision" value="([^"]*)"/.exec(text);
  const ticked = project_ids.filter((one) => new RegExp(`checked="" value="${one}"`).test(text));
  return (changes) =>
    owner.submit(path, { revision, label, note: "", expires_at: "", project_ids: ticked, ...changes });
}

test("a link's form keeps a draft, undoes nothing from a stale tab, and refuses once it is revoked", async () => {
  const owner = await Client.member(site);
  const [a, b] = [await owner.createProject(), await owner.createProject()];
  const link = await share(owner, [a, b]);
  await owner.put(`/api/projects/${a}`, { visibility: "draft" });
  const send = await openForm(owner, link);
  await send({ note: "Dear Acme", [`place_${a}`]: "2", [`place_${b}`]: "1" });
  await send({ label: "Renamed", [`place_${a}`]: "1", [`place_${b}`]: "2" });
  expect(await link.counts()).toMatchObject({ label: "Renamed", note: "Dear Acme", project_ids: [b, a] });

  const conflict = await send({ project_ids: [b] });
  expect([conflict.status, conflict.text.includes("The projects or their order have since")]).toEqual([409, true]);
  await owner.delete(`/api/share-links/${link.id}`);
  const refused = await send({ expires_at: "2099-01-01" });
  expect([refused.status, /has been revoked.*2099-01-01/s.test(refused.text)]).toEqual([409, true]);
});

test("a reload is not another visit, and no page of a link is stored", async () => {
  const owner = await Client.member(site);
  const link = await share(owner, [await owner.createProject()]);
  for (const _load of [1, 2]) await link.open();
  await new Client(site, BROWSER).get(link.path, { "Cache-Control": "max-age=0" });
  expect(await link.counts()).toMatchObject({ counts: { opened: 1 }, projects: [{ counts: { opened: 1 } }] });

  const [{ path }] = await link.open(new Client(site, BROWSER));
  expect((await link.counts()).counts.opened).toBe(2);
  for (const page of [link.path, `${link.path}.data`, path, `${link.path}/message`])
    expect((await raw(site.url + page)).headers["cache-control"]).toBe("private, no-store");
});

test("a link that has emptied or closed tells its reader so in its own words", async () => {
  const owner = await Client.member(site);
  const id = await owner.createProject();
  const { reader, path, id: linkId } = await share(owner, [id]);
  await owner.put(`/api/projects/${id}`, { visibility: "draft" });
  expect((await reader.get(path)).text).toContain("The projects in this link are not available just now.");

  await owner.delete(`/api/share-links/${linkId}`);
  const written = { form_id: "a-form", name: "Rae", email: "rae@example.com", message: "Can we talk?" };
  const { text } = await reader.submit(`${path}/message`, written);
  expect(text).toContain("Failed to send your message.");
  expect(text).toContain("Can we talk?");
});
