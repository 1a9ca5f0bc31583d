import { expect, test, vi } from "vitest";
import { pagesInSitemap } from "~/domain/discovery/sitemap.server";
import { listedNumbersOf, listProjects, projectQuery } from "~/domain/projects/listing.server";
import { db } from "~/platform/database.server";
import { newMember, newProject, VISITOR } from "../support/domain";
import { siteForEachTest } from "../support/site";

siteForEachTest();

test.each([
  ["the next project", listedNumbersOf],
  ["the API's list", (user_id) => listProjects(VISITOR, projectQuery.parse({ user_id }))],
  ["a domain's sitemap", (ownerId) => pagesInSitemap({ ...VISITOR, domain: { ownerId } }, 1)],
])("%s reads only its member's projects", async (_name, read) => {
  const owner = newMember();
  await newProject(owner);
  const prepare = vi.spyOn(db().$client, "prepare");
  read(owner.member.id);
  const queries = prepare.mock.calls.map(([query]) => query).filter((query) => query.includes('from "projects"'));
  expect(queries).not.toEqual([]);
  for (const query of queries) {
    const plan = db()
      .$client.prepare(`explain query plan ${query.replaceAll("?", "1")}`)
      .all();
    expect(plan.map(({ detail }) => detail).join()).toMatch(/SEARCH projects USING [\w ]*INDEX \w+ \(owner_id=/);
  }
});
