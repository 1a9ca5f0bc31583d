import { randomUUID } from "node:crypto";
import { afterAll, test } from "vitest";
import { killDuring, POINTS } from "../support/crashes";
import { startDns } from "../support/dns";
import { picture } from "../support/files";
import { courseOfParts } from "../support/packages";
import { Client, publish, raw, start } from "../support/server";

const dns = await startDns();
afterAll(dns.close);
const image = await picture();
const opens = async (url) => (await raw(url)).status === 200;

async function project(site) {
  const owner = await Client.member(site);
  return { owner, id: await owner.createProject() };
}

async function review(site) {
  const made = await project(site);
  return { ...made, ...(await made.owner.post(`/api/projects/${made.id}/reviews`, { label: "Acme" })).json };
}

const comment = ({ owner, review }) =>
  new Client(owner.site).submit(review.url, { name: "Grace", comment: "Too long", picture: image });

async function commentsOf({ owner, review }) {
  const { data } = (await owner.get(`/api/reviews/${review.id}/comments`)).json;
  return data ? Promise.all(data.map(async (one) => [one.text, await opens(one.picture_url)])) : "gone";
}

const ACTS = {
  figure: {
    async ready(site) {
      const made = await project(site);
      return { ...made, held: (await made.owner.submit("/hold/artefact", { file: image })).json.id };
    },
    act: ({ owner, id, held }) =>
      owner.submit(`/project/edit/${id}`, {
        title: "Illustrated",
        content: `<figure data-artefact="${id}"></figure>`,
        figure_edits: JSON.stringify({ [id]: { file_held: held } }),
      }),
    async state({ owner, id }) {
      const { title, content, artefacts } = (await owner.get(`/api/projects/${id}`)).json;
      return [title, content.includes("<figure"), ...(await Promise.all(artefacts.map(({ url }) => opens(url))))];
    },
    before: ["Ladder safety", false],
    after: ["Illustrated", true, true],
  },
  logo: {
    async ready(site) {
      const owner = await Client.member(site);
      return { owner, old: (await owner.submit("/api/profile/logo", { logo: image })).json.logo_path };
    },
    act: ({ owner }) => owner.submit("/api/profile/logo", { logo: image }),
    async state({ owner, old }) {
      const { logo_path: url } = (await owner.get("/api/profile")).json;
      return [url === old ? "old" : "new", await opens(url)];
    },
    before: ["old", true],
    after: ["new", true],
  },
  stop: {
    ready: (site) => publish(site, { course: courseOfParts(["intro", "quiz"]) }),
    act: ({ owner, id }) => owner.submit(`/api/projects/${id}/stops`, { place: "part:intro", picture: image }),
    state: async ({ owner, id }) =>
      Promise.all((await owner.get(`/api/projects/${id}/stops`)).json.data.map((stop) => opens(stop.picture_url))),
    before: [],
    after: [true],
  },
  comment: { ready: review, act: comment, state: commentsOf, before: [], after: [["Too long", true]] },
  "deleting a review": {
    async ready(site) {
      const made = await review(site);
      await comment(made);
      await made.owner.delete(`/api/reviews/${made.review.id}`);
      return made;
    },
    act: ({ owner, review }) => owner.submit("/account/reviews?index", { intent: "delete", id: review.id }),
    state: commentsOf,
    before: [["Too long", true]],
    after: "gone",
  },
  "changing a proved domain": {
    async ready(site) {
      const [owner, old] = [await Client.member(site), `${randomUUID()}.test`];
      const { name, value } = (await owner.put("/api/profile", { domain: old })).json.user_data.domain_record;
      dns.zone[name] = { TXT: [value] };
      await owner.submit("/account/domain", { intent: "check", id: old });
      return { owner, old };
    },
    act: ({ owner, old }) => owner.put("/api/profile", { domain: `new-${old}`, bio: "Moved" }),
    async state({ owner, old }) {
      const { domain, domain_proved, bio } = (await owner.get("/api/profile")).json;
      const { status } = await owner.get(`/api/domains/allowed?domain=${old}`);
      return [domain.replace(old, "name"), domain_proved, bio, status];
    },
    before: ["name", true, "", 200],
    after: ["new-name", false, "Moved", 404],
  },
};

test("a kill leaves each figure, logo, stop, comment and domain whole or undone", {
  timeout: POINTS * 60_000,
}, async () => {
  // A figure's file waits for its form, which can be sent again.
  await killDuring(await start(dns.settings), ACTS, ["current", "held"]);
});
