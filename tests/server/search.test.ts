import { beforeAll, expect, test } from "vitest";
import { oldestData } from "../support/old-data";
import { Client, siteForFile, start } from "../support/server";

const site = siteForFile();
const made = {};

async function found(query) {
  const { status, text } = await new Client(site).get(
    `/search?${typeof query === "string" ? new URLSearchParams({ q: query }) : new URLSearchParams(query)}`,
  );
  expect(status).toBe(200);
  return [...text.matchAll(/<h3 dir="auto"><a[^>]*>([^<]*)/g)].map(([, title]) => title);
}

beforeAll(async () => {
  const zoe = await Client.member(site, "zoe");
  await zoe.put("/api/profile", { name: "Zoë Søndergaard", professional_title: "Simulation specialist" });
  made.zoe = zoe;
  for (const project of [
    { title: "Safety", year: 2019, tags: ["Onboarding"], tools: ["storyline"] },
    { title: "Ladder safety basics", year: 2021, tags: ["Microlearning", "onboarding"], tools: ["Rise 360"] },
    { title: "Draft secret", visibility: "draft", tags: ["DraftTag"] },
    { title: "Unlisted secret", visibility: "unlisted", tags: ["UnlistedTag"] },
    {
      title: "Locked card",
      password: "x",
      description: `${"shown ".repeat(17)} hiddenword`,
      tools: ["HiddenTool"],
      client: "HiddenClient",
    },
  ]) {
    await zoe.createProject(project);
  }
});

test("the page takes its words, filters and page from the address, whatever they hold", async () => {
  expect(await found({ q: "safety", tags: "onboarding", years: "2019" })).toEqual(["Safety"]);
  expect(await found({ q: "safety", page: 2 })).toEqual(["Safety", "Ladder safety basics"]);
  const odd = '" * ( ) : ^ - + { } , \0 NEAR \\ % \u0301 \u{10ffff}';
  expect(await found({ q: odd, tags: odd, years: odd, page: odd })).toEqual([]);
});

test("nothing private is in any public list", async () => {
  for (const path of [
    "/search",
    "/portfolio/zoe",
    "/api/projects",
    `/api/projects?user_id=${made.zoe.id}`,
    "/api/tags",
    "/api/tools",
  ]) {
    expect((await new Client(site).get(path)).text).not.toMatch(/secret|DraftTag|UnlistedTag|Hidden[TC]|hiddenword/);
  }
  expect((await made.zoe.get("/search")).text).not.toMatch(/secret/);
});

test("designers are found, and a new name is found at once", async () => {
  expect((await new Client(site).get("/search?q=simul")).text).toContain('href="/portfolio/zoe"');
  const other = await Client.member(site);
  const id = await other.createProject({ title: "Renamed author" });
  await other.put("/api/profile", { name: "Quentin" });
  expect(await found("quentin")).toEqual(["Renamed author"]);
  await other.delete(`/api/projects/${id}`);
  expect(await found("quentin")).toEqual([]);
});

test("a search that is cut short says so", async () => {
  const pageFor = async (count) => (await new Client(site).get(`/search?q=${"safety+".repeat(count)}`)).text;
  expect(await pageFor(13)).toContain("Only the first 12 words were searched for.");
  expect(await pageFor(12)).not.toContain("were searched for");
});

test("past a thousand matches, every total is true", async () => {
  const { DATA_DIR, database } = oldestData();
  database
    .exec(`with recursive n(i) as (select 0 union all select i + 1 from n where i < 1024)
      insert into projects (id, owner_id, title, description, created_at, updated_at)
      select 'p' || i, 'u', iif(i < 10, 'Quokka ', 'Other ') || i, 'quokka', 0, 0 from n`)
    .close();
  const visitor = new Client(await start({ DATA_DIR }));
  const totalOn = async (page) =>
    /(More than )?[\d,]+ projects/.exec((await visitor.get(`/search?q=quokka&page=${page}`)).text)?.[0];
  expect(await Promise.all([1, 50, 51, 52].map(totalOn))).toEqual([
    "More than 1,000 projects",
    "More than 1,000 projects",
    "More than 1,020 projects",
    "1,025 projects",
  ]);
});
