import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { projectChanges } from "~/api/projects.server";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { prepareProject } from "~/domain/projects/editing.server";
import { readSearchQuery } from "~/domain/search/query";
import { searchWithFilters } from "~/domain/search/searching.server";
import { runJobs } from "~/jobs/runner.server";
import { transaction } from "~/platform/database.server";
import { changeSettings, newAdmin, newMember, newProject, queuedJobs, VISITOR } from "../support/domain";
import { siteForEachTest } from "../support/site";

siteForEachTest();

function found(query) {
  const params = new URLSearchParams(typeof query === "string" ? { q: query } : query);
  return searchWithFilters(VISITOR, readSearchQuery(params)).results.projects.map(({ title }) => title);
}

/** In one transaction, which spares a flush for each. */
async function addProjects(count, fieldsOf) {
  changeSettings(newAdmin(), { project_limit: 10_000 });
  const owner = newMember();
  const blank = await projectChanges(owner, { title: "Blank" });
  const inserts = await Promise.all(
    Array.from({ length: count }, (_, n) => prepareProject(owner, { ...blank, ...fieldsOf(n) })),
  );
  transaction(() => inserts.map((insert) => insert()));
}

describe("matching", () => {
  beforeEach(async () => {
    const zoe = newMember("zoe");
    updateProfile(zoe, { name: "Zoë Søndergaard", professional_title: "Simulation specialist" });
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
      await newProject(zoe, project);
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
  ])("%s finds %j", (query, titles) => {
    expect(found(query)).toEqual(titles);
  });

  test("an exact title comes first, then titles, then the rest; Recent ignores that", () => {
    expect(found("safety")).toEqual(["Safety", "Ladder safety basics", "Sécurité incendie"]);
    expect(found({ q: "safety", filter: "recent" })).toEqual(["Sécurité incendie", "Ladder safety basics", "Safety"]);
  });

  test("values within a filter widen the search, and filters together narrow it", () => {
    expect(found({ tools: "storyline,Articulate Rise" })).toEqual(["Ladder safety basics", "Safety"]);
    expect(found({ tags: "onboarding", years: "2021,2020" })).toEqual(["Ladder safety basics"]);
    expect(found({ tools: "HiddenTool" })).toEqual([]);
    expect(found({ filter: "featured" })).toEqual([]);
  });

  test("no query makes the search fail", () => {
    const piece = fc.oneof(
      fc.constantFrom(...'" * ( ) : ^ - + { } , \0 NEAR AND NOT \\ % \u0301'.split(" "), " "),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const query = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(query, (q) => Array.isArray(found({ q, tags: q, years: q, page: q }))),
      { seed: 7, numRuns: 120 },
    );
  });
});

test("pages run across the ranking without gaps or repeats", async () => {
  await addProjects(45, (n) => (n % 2 ? { title: `Walrus ${n}` } : { title: `Other ${n}`, description: "walrus" }));
  const pages = [1, 2, 3].map((page) => found({ q: "walrus", page }));
  expect(pages.map((page) => page.length)).toEqual([20, 20, 5]);
  expect(new Set(pages.flat()).size).toBe(45);
  expect(pages.flat().findIndex((title) => title.startsWith("Other"))).toBe(22);
});

test("past a thousand matches, every page is there", async () => {
  await addProjects(1025, (n) => ({ title: n < 10 ? `Quokka ${n}` : `Other ${n}`, description: "quokka" }));
  const last = [50, 51, 52].flatMap((page) => found({ q: "quokka", page }));
  expect(last).toEqual(Array.from({ length: 45 }, (_, n) => `Other ${54 - n}`));
});

test("renaming a member re-indexes their projects by one job", async () => {
  const owner = newMember();
  await newProject(owner);
  for (const name of ["Rosalind", "Quentin"]) updateProfile(owner, { name });
  expect(queuedJobs()).toMatchObject([{ kind: "reindex-member", payload: { memberId: owner.member.id } }]);
  expect(found("quentin")).toEqual([]);
  await runJobs();
  expect([found("quentin"), found("rosalind"), queuedJobs()]).toEqual([["Ladder safety"], [], []]);
});

test("a change of theme queues no job", async () => {
  const owner = newMember();
  await newProject(owner);
  expect([updateProfile(owner, { theme: "nocturne" }), queuedJobs()]).toEqual([true, []]);
});
