import { expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { Client, publish, raw, rootOf, siteForFile } from "../support/server";

const site = siteForFile();
const stageFor = async (client, id) => `${rootOf((await client.get(`/api/projects/${id}`)).json)}__stage__`;

async function listed(url, headers = {}) {
  const { files } = JSON.parse(/id="plan">(.*?)<\/script>/.exec(await (await fetch(url, { headers })).text())[1]);
  return files.map((file) => new URL(file.url, url).href);
}

test("every file that is listed for a course, a stop or a sample is there to fetch", async () => {
  const { id } = await publish(site, { course: plainCourse() });
  const stage = await stageFor(new Client(site), id);
  const [sample] = /http:[^"]+\/__stage__(?=")/.exec((await new Client(site).get("/")).text);
  const lists = await Promise.all(
    [`${stage}/prefetch`, `${stage}/prefetch?stop=x`, `${sample}/prefetch`].map((url) => listed(url)),
  );

  expect(lists[0].join()).toMatch(/stage\.js.*index\.html.*a\.js/);
  expect(lists[0].join()).not.toContain("scorm");
  expect(lists[1].join()).toContain("arriving");
  expect(lists[2].join()).toMatch(/scorm12.*course\.js/);
  for (const url of lists.flat()) expect([url, (await raw(url)).status]).toEqual([url, 200]);
});

test("nothing is listed for a visitor who saves data, or for a tab that would not share the cache", async () => {
  const url = `${await stageFor(new Client(site), (await publish(site)).id)}/prefetch`;
  expect(await listed(url, { "Save-Data": "on" })).toEqual([]);
  expect(await listed(`${url}?tab`, { "Sec-Fetch-Site": "cross-site" })).toEqual([]);
  expect(await listed(`${url}?tab`, { "Sec-Fetch-Site": "same-site" })).toEqual(await listed(url));
});

test("the list closes with its grant", async () => {
  const owner = await Client.member(site);
  const { id } = await publish(site, { owner });
  const url = `${await stageFor(new Client(site), id)}/prefetch`;
  expect((await raw(url)).headers["cache-control"]).toBe("private, no-cache");
  await owner.put(`/api/projects/${id}`, { password: "open sesame" });
  expect((await raw(url)).status).toBe(404);
});
