import { expect, test } from "vitest";
import { z } from "zod";
import { isSoleAdmin, listMembers, memberQuery } from "~/domain/admin/members.server";
import { allProjects } from "~/domain/admin/moderation.server";
import { paged, pageFields } from "~/domain/paging";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { deleteProject } from "~/domain/projects/editing.server";
import { listProjects, projectQuery } from "~/domain/projects/listing.server";
import { readSearchQuery, searchPath } from "~/domain/search/query";
import { searchWithFilters } from "~/domain/search/searching.server";
import { wayBack, withWayBack } from "~/domain/search/way-back";
import { editProject, newAdmin, newMember, newProject, VISITOR } from "../support/domain";
import { siteForEachTest } from "../support/site";

siteForEachTest();

const search = (text = "") => searchWithFilters(VISITOR, readSearchQuery(new URLSearchParams(text)));

test("past the end, a screen's list and search give the last page, and the API's an empty one", async () => {
  const admin = newAdmin();
  const ids = [];
  for (let n = 0; n < 21; n++) ids.push(await newProject(admin, { title: `Walrus ${n}` }));
  expect(search("q=walrus&page=9")).toMatchObject({
    query: { page: 2 },
    results: { total: 21, projects: [{ title: "Walrus 0" }] },
  });
  expect(search("q=nothing&page=9").query.page).toBe(1);

  deleteProject(admin, ids[0]);
  expect(allProjects(admin, "", 2)).toMatchObject({ page: 1, totalPages: 1, data: { length: 20 } });
  const empty = { data: [], total: 20, page: 2, limit: 20, totalPages: 1 };
  expect(listProjects(VISITOR, projectQuery.parse({ page: 2 }))).toEqual(empty);
  expect(paged(z.object(pageFields(20)).parse({ page: 2, pastEnd: "last" }), 20, () => ["row"])).toEqual(empty);
});

test("accented names and titles sort with their plain letters", async () => {
  const admin = newAdmin();
  for (const name of ["Zoe", "Émile", "Øystein", "dana", "Ángel", "Femi"]) {
    const member = newMember();
    updateProfile(member, { name });
    await newProject(member, { title: name });
  }
  const sorted = ["Ángel", "dana", "Émile", "Femi", "Øystein", "Zoe"];
  const members = listMembers(admin, memberQuery.parse({ role: "user", sort_by: "name", sort_order: "asc" }));
  const projects = listProjects(VISITOR, projectQuery.parse({ sort_by: "title", sort_order: "asc" }));
  expect(members.data.map(({ name }) => name)).toEqual(sorted);
  expect(projects.data.map(({ title }) => title)).toEqual(sorted);
});

test("sixteen tags are offered with a sign of more, and all of them on request", async () => {
  const owner = newMember();
  for (const letter of "ab") await newProject(owner, { tags: [..."0123456789"].map((n) => `Topic ${letter}${n}`) });
  expect(search().options.tags).toMatchObject({ values: { length: 16 }, hasMore: true });
  expect(search("all=tags").options.tags).toMatchObject({ values: { length: 20 }, hasMore: false });
});

test("a year outside the fixed range has a chip while a searchable project uses it", async () => {
  const owner = newMember();
  const next = new Date().getFullYear() + 1;
  const ids = [];
  for (const year of [2004, 2009, 2010, next]) ids.push(await newProject(owner, { year }));
  await newProject(owner, { year: 2001, visibility: "draft" });
  expect(search().options.years.values.slice(-5)).toEqual(["2011", "2010", "2009", "2004", String(next)]);

  deleteProject(owner, ids[0]);
  await editProject(owner, ids[3], { visibility: "unlisted" });
  expect(search().options.years.values.slice(-3)).toEqual(["2011", "2010", "2009"]);
});

test.each([
  ["tags:Video", "/search?q=fire&tags=ADDIE,Video&years=2020"],
  ["tags:ADDIE", "/search?q=fire&years=2020"],
  ["filter:recent", "/search?q=fire&filter=recent&tags=ADDIE&years=2020"],
  ["all:tools", "/search?q=fire&tags=ADDIE&years=2020&all=tools"],
  ["years:soon", "/search?q=fire&tags=ADDIE&years=2020"],
  ["clear", "/search?q=fire"],
])("the chip %s changes a search, and starts it from the first page", (change, path) => {
  const params = new URLSearchParams({ q: "fire", tags: "ADDIE", years: "2020", page: "3", change });
  expect(searchPath(readSearchQuery(params))).toBe(path);
});

test("the way back is always to a search", () => {
  const { search: own } = new URL(withWayBack("/project/a?mode=readonly", "q=R%26D&tags=A,B&page=2"), "http://a.test");
  expect([own, "", "?search=//a.test"].map(wayBack)).toEqual([
    "/search?q=R%26D&tags=A,B&page=2",
    "/search",
    "/search?%2F%2Fa.test=",
  ]);
});

test("an admin is the sole one until there is another", () => {
  const [admin, member] = [newAdmin(), newMember()];
  expect([isSoleAdmin(admin.member), isSoleAdmin(member.member)]).toEqual([true, false]);
  newAdmin("deputy");
  expect(isSoleAdmin(admin.member)).toBe(false);
});
