import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { Client, siteForFile } from "../support/server";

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
    { title: "Sécurité incendie", description: "An e-learning module about safety", year: 2021 },
    { title: "C++ for testers", description: "Straße" },
    { title: "Cooking", description: "新入社員の安全研修" },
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

test.each([
  ["ladd", ["Ladder safety basics"]],
  ["SECURITE", ["Sécurité incendie"]],
  ["elearning", ["Sécurité incendie"]],
  ["e-learn", ["Sécurité incendie"]],
  ["C++", ["C++ for testers"]],
  ["strasse", ["C++ for testers"]],
  ["安全", ["Cooking"]],
  ['"ladder', ["Ladder safety basics"]],
  ["articulate story", ["Safety"]],
  ["microlearning sondergaard", ["Ladder safety basics"]],
  ["storyline 360", ["Safety"]],
  ["shown", ["Locked card"]],
  ["ladder OR cooking", []],
  ["title:*", []],
  ["secret", []],
  ["hiddenword", []],
  ["HiddenTool", []],
  ["HiddenClient", []],
])("%s finds %j", async (query, titles) => {
  expect(await found(query)).toEqual(titles);
});

test("an exact title comes first, then titles, then the rest; Recent ignores that", async () => {
  expect(await found("safety")).toEqual(["Safety", "Ladder safety basics", "Sécurité incendie"]);
  expect(await found({ q: "safety", filter: "recent" })).toEqual([
    "Sécurité incendie",
    "Ladder safety basics",
    "Safety",
  ]);
});

test("values within a filter widen the search, and filters together narrow it", async () => {
  expect(await found({ tools: "storyline,Articulate Rise" })).toEqual(["Ladder safety basics", "Safety"]);
  expect(await found({ tags: "onboarding", years: "2021,2020" })).toEqual(["Ladder safety basics"]);
  expect(await found({ tools: "HiddenTool" })).toEqual([]);
  expect(await found({ filter: "featured" })).toEqual([]);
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

test("pages run across the ranking without gaps or repeats", async () => {
  const owner = await Client.member(site);
  for (let n = 0; n < 45; n++)
    await owner.createProject(n % 2 ? { title: `Walrus ${n}` } : { title: `Other ${n}`, description: "walrus" });
  const pages = await Promise.all([1, 2, 3, 4].map((page) => found({ q: "walrus", page })));
  expect(pages.map((page) => page.length)).toEqual([20, 20, 5, 0]);
  expect(new Set(pages.flat()).size).toBe(45);
  expect(pages.flat().findIndex((title) => title.startsWith("Other"))).toBe(22);
});

test("no query makes the search fail", async () => {
  const piece = fc.oneof(
    fc.constantFrom(...'" * ( ) : ^ - + { } , \0 NEAR AND NOT \\ % \u0301'.split(" "), " "),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const query = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.asyncProperty(query, async (q) => Array.isArray(await found({ q, tags: q, years: q, page: q }))),
    { seed: 7, numRuns: 120 },
  );
});

test("a search that is cut short says so", async () => {
  const pageFor = async (count) => (await new Client(site).get(`/search?q=${"safety+".repeat(count)}`)).text;
  expect(await pageFor(13)).toContain("Only the first 12 words were searched for.");
  expect(await pageFor(12)).not.toContain("were searched for");
});

test("past a thousand matches, every page is there and every total is true", { timeout: 120_000 }, async () => {
  const owner = await Client.member(site);
  for (let n = 0; n < 1025; n++)
    await owner.createProject({ title: n < 10 ? `Quokka ${n}` : `Other ${n}`, description: "quokka" });

  const totalOn = async (page) =>
    /(More than )?[\d,]+ projects/.exec((await new Client(site).get(`/search?q=quokka&page=${page}`)).text)?.[0];
  expect(await Promise.all([1, 50, 51, 52].map(totalOn))).toEqual([
    "More than 1,000 projects",
    "More than 1,000 projects",
    "More than 1,020 projects",
    "1,025 projects",
  ]);
  const last = await Promise.all([50, 51, 52, 53].map((page) => found({ q: "quokka", page })));
  expect(last.flat()).toEqual(Array.from({ length: 45 }, (_, n) => `Other ${54 - n}`));
});
