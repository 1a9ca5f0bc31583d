import { parse } from "csv-parse/sync";
import { beforeAll, expect, test } from "vitest";
import { picture } from "../support/files";
import { courseOfParts } from "../support/packages";
import { Client, publish, siteForFile, storedFiles } from "../support/server";
import { download, unzip } from "../support/unzip";

const site = siteForFile({ TRUST_PROXY: "1" });
const world = {};
let guests = 0;

beforeAll(async () => {
  world.admin = await Client.admin(site);
});

const newGuest = () => new Client(site, { "X-Forwarded-For": `10.0.0.${++guests}` });
const grantsIn = (text) => [...new Set(text.match(/http:\/\/[^"\\ ]+\/(play|file)\.[^"\\ ]+/g))];

async function reviewed(fields = { visibility: "draft" }) {
  const made = await publish(site, { course: courseOfParts(["intro", "quiz"]), ...fields });
  const link = async () => (await made.owner.post(`/api/projects/${made.id}/reviews`, { label: "Acme" })).json.review;
  const review = await link();
  const comments = async (query = "") => (await made.owner.get(`/api/reviews/${review.id}/comments${query}`)).json.data;
  const say = async (guest, given) => {
    const answer = await guest.submit(review.url, { name: "Grace", comment: "Too long", ...given });
    expect(answer.status, answer.text.match(/field-error">[^<]*/)?.[0]).toBe(303);
    return (await comments()).findLast(({ text }) => text === (given?.comment ?? "Too long"));
  };
  return { ...made, link, review, comments, say };
}

test("a link opens a draft, and closing it closes its pages and files at once", async () => {
  const { owner, id, review, say } = await reviewed();
  const guest = newGuest();
  await say(guest, { picture: await picture() });
  const page = await guest.get(review.url);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "x-robots-tag": "noindex",
    "cache-control": "private, no-store",
  });
  expect(page.text).not.toMatch(new RegExp(`${id}|/portfolio/|Acme`));
  const files = grantsIn(page.text).filter((url) => /__stage__$|\.webp$/.test(url));
  const opened = () => Promise.all(files.map(async (url) => (await fetch(url)).ok));
  expect(files.length).toBeGreaterThan(1);
  expect(await opened()).not.toContain(false);
  expect((await guest.get(`/r/${review.id}`)).status).toBe(404);

  await owner.delete(`/api/reviews/${review.id}`);
  expect(await opened()).not.toContain(true);
  expect((await guest.get(review.url)).status).toBe(410);
  const late = await guest.submit(review.url, { form_id: "a", comment: "One more thing" });
  expect([late.status, late.text.includes("One more thing")]).toEqual([410, true]);
  expect((await owner.get(`/review/${review.id}`)).text).toContain("Too long");
  expect(site.output()).not.toContain(review.url.split("/").pop());
});

test("a project that an admin hides is never reviewed, and a wrong link is refused with its cause", async () => {
  const { owner, id, review } = await reviewed({});
  const path = `/api/projects/${id}/reviews`;
  for (const [fields, cause] of [
    [{}, "Label is required"],
    [{ label: "A", due_at: "next week" }, "Due date must be a date"],
    [{ label: "A", due_at: "2001-01-01" }, "in the future"],
  ])
    expect((await owner.post(path, fields)).json.error).toContain(cause);
  expect((await owner.post(path, { label: "A", due_at: "2099-06-30" })).json.review.due_at).toBe(
    "2099-06-30T23:59:59.999Z",
  );
  expect((await world.admin.post(path, { label: "A" })).status).toBe(403);

  const [stage] = grantsIn((await newGuest().get(review.url)).text);
  await world.admin.put(`/api/projects/${id}`, { is_hidden: true });
  expect([(await newGuest().get(review.url)).status, (await fetch(stage)).ok]).toEqual([410, false]);
  expect((await owner.post(path, { label: "A" })).json.error).toContain("hidden");
});

test("a guest changes their own comments and nobody else's, and a deletion takes no one's reply", async () => {
  const { owner, review, comments, say, link } = await reviewed();
  const [grace, namesake] = [newGuest(), newGuest()];
  const { id } = await say(grace);
  const reply = await say(namesake, { thread: id, comment: "Agreed" });
  const elsewhere = await link();
  for (const [who, url, fields] of [
    [namesake, review.url, { intent: "edit", comment: "Taken" }],
    [namesake, review.url, { intent: "delete" }],
    [grace, review.url, { intent: "resolve", resolved: "1" }],
    [grace, elsewhere.url, { intent: "delete" }],
    [grace, elsewhere.url, { intent: "reply", thread: id, name: "Grace", comment: "Astray" }],
    [owner, review.url, { intent: "edit", comment: "Taken" }],
  ])
    await who.submit(url, { id, ...fields });
  expect(await comments()).toMatchObject([
    { text: "Too long", is_resolved: false },
    { text: "Agreed", parent_id: id },
  ]);
  expect((await grace.get(elsewhere.url)).text).not.toMatch(/Too long|Grace/);

  await grace.submit(review.url, { intent: "edit", id, comment: "A little long" });
  expect((await comments())[0]).toMatchObject({ text: "A little long", edited_at: expect.any(String) });
  await grace.submit(review.url, { intent: "delete", id });
  expect((await comments()).map(({ text }) => text)).toEqual(["", "Agreed"]);
  await namesake.submit(review.url, { intent: "delete", id: reply.id });
  expect(await comments()).toEqual([]);
});

test("without scripts, a reply to a comment that has gone is handed back", async () => {
  const { owner, review, say } = await reviewed();
  const { id } = await say(newGuest());
  await owner.submit(`/review/${review.id}`, { intent: "delete", id });
  const { text } = await newGuest().submit(review.url, { intent: "reply", thread: id, name: "Ravi", comment: "Kept" });
  expect(text).toMatch(/has been deleted.{0,10} This was not saved:<p[^>]*>Kept</);
});

test("a course can neither post a comment nor get another link's saved state", async () => {
  const { review, say, link, project, comments } = await reviewed({});
  const forged = await newGuest().post(review.url, new URLSearchParams({ name: "A", comment: "B" }), {
    Origin: site.contentUrl,
  });
  expect([forged.status, await comments()]).toEqual([403, []]);

  const snapshot = { part: 1, sight: [], memory: "typed" };
  const marked = { marked_snapshot: JSON.stringify(snapshot), marked_in: /play\.(\w+)/.exec(project.scorm_url)[1] };
  const { id } = await say(newGuest(), { place: "course:part:quiz", ...marked });
  const stageOf = async ({ url }) =>
    grantsIn((await newGuest().get(url)).text).find((one) => one.endsWith("__stage__"));
  const pageAt = async (stage) => (await fetch(`${stage}?comment=${id}`)).text();
  const own = await pageAt(await stageOf(review));
  expect(own).toContain('"memory":"typed"');
  expect(own).not.toMatch(new RegExp(`Too long|${review.url.split("/").pop()}`));
  for (const stage of [await stageOf(await link()), project.scorm_url])
    expect(await pageAt(stage)).not.toContain("typed");
});

test("comments carry over a new upload with their version, and are filtered and counted as new", async () => {
  const { owner, id, review, comments, say } = await reviewed();
  const [grace, ravi] = [newGuest(), newGuest()];
  const first = await say(grace, { place: "course:part:quiz", place_title: "Forged" });
  await owner.uploadCourse(id, courseOfParts(["quiz", "end"]));
  await say(ravi, {
    name: "Ravi",
    comment: "From a stale tab",
    version: "1",
    place: "course:part:intro",
    place_title: "intro",
  });
  const last = await say(ravi, { name: "", comment: "Better", version: "9", place_x: "500", place_seconds: "soon" });
  await grace.submit(review.url, { intent: "verdict", outcome: "needs_changes" });
  expect(await comments()).toMatchObject([
    { version: 1, place_title: "quiz" },
    { version: 1, place_title: "intro" },
    { version: 2, place: null, name: "Ravi", marker: null },
  ]);
  expect((await owner.get("/account")).text).toMatch(/Reviews \((<!-- -->)?4/);
  await owner.get(`/review/${review.id}`);
  expect((await owner.get("/account")).text).not.toContain("Reviews (");

  await owner.submit(`/review/${review.id}`, { intent: "resolve", id: first.id, resolved: "1" });
  const texts = async (query) => (await comments(query)).map(({ text }) => text);
  expect(await texts("?status=open&version=1")).toEqual(["From a stale tab"]);
  expect(await texts(`?by=${last.reviewer_id}`)).toEqual(["From a stale tab", "Better"]);
  expect((await owner.get(`/api/projects/${id}/reviews`)).json.data[0]).toMatchObject({
    counts: { threads: 3, open: 2, new: 0 },
    verdicts: [{ name: "Grace", version: 2, outcome: "needs_changes" }],
  });
});

test("a testimonial is published only with consent and the owner's choice, and can be taken back", async () => {
  const { owner, review } = await reviewed();
  const guest = newGuest();
  const approve = (more) =>
    guest.submit(review.url, { intent: "verdict", name: "Grace", outcome: "approved", testimonial: "A joy", ...more });
  const publishIt = async () => {
    const { text } = await owner.get(`/review/${review.id}`);
    const ids = [...new Set(text.match(/\b[a-z0-9]{20}\b/g))];
    for (const id of ids) await owner.submit(`/review/${review.id}`, { intent: "publish", id });
  };
  const published = async () => (await owner.get("/api/profile")).json.testimonials;
  await approve({});
  await publishIt();
  expect(await published()).toEqual([]);
  await approve({ consent: "on", reviewer_role: "Head of safety" });
  expect(await published()).toEqual([]);
  expect((await newGuest().get(review.url)).text).not.toContain("A joy");
  await publishIt();
  expect(await published()).toEqual([{ quote: "A joy", name: "Grace", role: "Head of safety" }]);
  await guest.submit(review.url, { intent: "verdict", outcome: "approved" });
  expect(await published(), "after Approve in a stale tab").toHaveLength(1);
  await approve({ reviewer_role: "Head of safety" });
  expect(await published()).toEqual([]);
});

test("the spreadsheet is UTF-8 for Excel, and starts no formula", async () => {
  const { owner, review, say } = await reviewed();
  const texts = ['=HYPERLINK("http://a.example")', "+1", "-2+3", "@SUM(A1)", "\t=1", '見出し, "引用"\nمرحبا 🙂'];
  for (const comment of texts) await newGuest().submit(review.url, { name: "=Zoë", comment });
  await say(newGuest(), { place: "text:project:=1", place_title: "=1" });
  const cookie = [...owner.cookies].map((pair) => pair.join("=")).join("; ");
  const answer = await fetch(`${site.url}/api/reviews/${review.id}/comments?format=csv`, { headers: { cookie } });
  const bytes = Buffer.from(await answer.arrayBuffer());
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = parse(bytes, { bom: true, columns: true });
  expect(rows.map((row) => row.Comment)).toEqual([
    ...texts.slice(0, 5).map((text) => `'${text.trim()}`),
    texts[5],
    "Too long",
  ]);
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@\t]/.test(cell))).toEqual([]);
});

test("comments are limited in size and rate, and what was typed is kept", async () => {
  const { review, comments } = await reviewed();
  const guest = newGuest();
  for (const [fields, cause] of [
    [{ name: " " }, "Your name is required"],
    [{ name: "n".repeat(101) }, "at most 100"],
    [{ email: "grace" }, "Enter an email address"],
    [{ comment: `Kept ${"w".repeat(40_000)}` }, "at most 4,000"],
    [{ picture: new File(["words"], "a.png") }, 'id="comment-picture-error"'],
    [{ picture: new File([Buffer.alloc(11 * 2 ** 20)], "a.png") }, "10 MB at most"],
  ]) {
    const { text } = await guest.submit(review.url, { intent: "comment", name: "Grace", comment: "Kept", ...fields });
    expect(text).toContain(cause);
    expect(text).toMatch(/<textarea[^>]*>Kept/);
  }
  const hasty = newGuest();
  const statuses = [];
  for (let count = 0; count < 101; count++)
    statuses.push((await hasty.submit(review.url, { name: "A", comment: "B" })).status);
  expect([statuses.at(-2), statuses.at(-1), (await comments()).length]).toEqual([303, 429, 100]);
});

test("comments are in the data export with no address, and their pictures go with them", async () => {
  const { owner, id, review, say } = await reviewed();
  const before = storedFiles(site).length;
  const thread = await say(newGuest(), { picture: await picture(), email: "grace@example.com" });
  await say(newGuest(), { thread: thread.id, comment: "Same here", picture: await picture() });
  const files = await unzip(await download(owner, "data"));
  const index = String(files["coursefolio.json"]);
  const [{ comments }] = JSON.parse(index).reviews;
  expect(comments).toMatchObject([{ text: "Too long" }, { text: "Same here", parent_id: thread.id }]);
  expect(files[comments[0].picture.path].length).toBeGreaterThan(0);
  expect(index).not.toMatch(new RegExp(`grace@|${review.id}`));

  await owner.submit(`/review/${review.id}`, { intent: "delete", id: thread.id });
  await expect.poll(() => storedFiles(site).length).toBe(before);
  await say(newGuest(), { picture: await picture() });
  await owner.submit("/account/reviews?index", { intent: "delete", id: review.id });
  await expect.poll(() => storedFiles(site).length).toBe(before);
  expect((await owner.get(`/api/projects/${id}/reviews`)).json.data).toEqual([]);
});
