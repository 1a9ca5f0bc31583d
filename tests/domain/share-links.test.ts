import { expect, test } from "vitest";
import { parseOrRefuse } from "~/domain/fields";
import { createMessage, readInbox } from "~/domain/messages/inbox.server";
import { deleteProject } from "~/domain/projects/editing.server";
import { count } from "~/domain/sharing/counting.server";
import { shareLinkEditForm, shareLinkForm } from "~/domain/sharing/forms";
import { createShareLink, savedLink, updateShareLink } from "~/domain/sharing/links.server";
import { sharePath, stateOf } from "~/domain/sharing/records.server";
import { linksOf, summaryOf } from "~/domain/sharing/reports.server";
import { sharedPortfolio, sharedProject } from "~/domain/sharing/shared-pages.server";
import { DAY } from "~/platform/format";
import { editProject, newMember, newProject, refusalOf, stopClock, VISITOR } from "../support/domain";
import { siteForEachTest } from "../support/site";
import { opens, publish } from "../support/uploads";

siteForEachTest();
const VISIT = { isReader: false, isWithin: false };

/** Returns the link's token. */
function share(owner, fields) {
  return sharePath(createShareLink(owner, parseOrRefuse(shareLinkForm, { label: "Acme", ...fields }))).slice(
    "/s/".length,
  );
}

function stagesOf(token) {
  const { projects } = sharedPortfolio(VISITOR, token, VISIT).portfolio;
  return projects.map(({ id }) => sharedProject(VISITOR, token, id, VISIT).project.details.course.stageUrl);
}

test("expiry closes a link, as becoming a draft closes a project", async () => {
  const advance = stopClock();
  const { owner, id } = await publish({ visibility: "unlisted" });
  const lasting = share(owner, { project_ids: [id] });
  const brief = share(owner, { project_ids: [id], expires_at: new Date(Date.now() + 1000).toISOString() });
  const [[stage], [kept]] = [stagesOf(brief), stagesOf(lasting)];
  expect([opens(stage), opens(kept)]).toEqual([true, true]);

  advance(1000);
  expect((await refusalOf(() => stagesOf(brief))).status).toBe(410);
  expect([opens(stage), opens(kept)]).toEqual([false, true]);
  await editProject(owner, id, { visibility: "draft" });
  expect([stagesOf(lasting), opens(kept)]).toEqual([[], false]);
});

test("a wrong link is refused with its cause", async () => {
  const [{ owner, id }, theirs] = [await publish(), await publish()];
  const cases = [
    [{ label: " " }, "Label is required."],
    [{ project_ids: [] }, "Choose at least one project."],
    [{ project_ids: [theirs.id] }, "only your own projects"],
    [{ project_ids: [await newProject(owner, { visibility: "draft" })] }, "is a draft"],
    [{ expires_at: "2020-01-01" }, "must be in the future"],
    [{ expires_at: "2099-02-30" }, "must be a date"],
  ];
  for (const [fields, message] of cases)
    expect((await refusalOf(() => share(owner, { project_ids: [id], ...fields }))).message).toContain(message);
  expect(linksOf(owner.member.id)).toEqual([]);
});

/** Saves the member's one link as its form would, and returns it. */
function editLink(owner, fields) {
  const [link] = linksOf(owner.member.id);
  const { values } = savedLink(link);
  const changes = parseOrRefuse(shareLinkEditForm(link.expiresAt, values.project_ids), { ...values, ...fields });
  updateShareLink(owner, link.id, changes);
  return linksOf(owner.member.id)[0];
}

test.each([1000, 3 * DAY])(
  "a link that expired %i ms ago can be renamed, and stays closed until its expiry is moved",
  async (ago) => {
    const advance = stopClock();
    const [owner, expiresAt] = [newMember(), new Date(Date.now() + 1000)];
    share(owner, { project_ids: [await newProject(owner)], expires_at: expiresAt.toISOString() });
    advance(1000 + ago);
    expect(editLink(owner, { label: "Renamed" })).toMatchObject({ label: "Renamed", expiresAt });
    expect((await refusalOf(() => editLink(owner, { expires_at: "2020-01-01" }))).message).toContain("in the future");
    expect(stateOf(editLink(owner, { expires_at: "2099-01-01" }))).toBe("open");
  },
);

test("the rows of a link's report add up to its totals when a project has gone", async () => {
  const owner = newMember();
  const ids = [await newProject(owner), await newProject(owner), await newProject(owner)];
  share(owner, { project_ids: ids });
  for (const id of ids) count(linksOf(owner.member.id)[0].id, id, "played");
  deleteProject(owner, ids[0]);
  expect(summaryOf(owner.origins, editLink(owner, { project_ids: [ids[1]] }))).toMatchObject({
    counts: { played: 3 },
    projects: [{ counts: { played: 1 } }],
    removedCounts: { played: 2 },
  });
});

test("a request still says what it asked for when that project has been deleted", async () => {
  const owner = newMember();
  const id = await newProject(owner);
  await createMessage(owner.member.id, id, { name: "Rae", email: "rae@example.com", message: "" });
  deleteProject(owner, id);
  expect(readInbox(owner, 1).data[0]).toMatchObject({ projectTitle: null, deletedProject: { title: "Ladder safety" } });
});

test("a link whose projects were all deleted can be renamed, but no other can be emptied", async () => {
  const owner = newMember();
  const id = await newProject(owner);
  share(owner, { project_ids: [id] });
  expect((await refusalOf(() => editLink(owner, { project_ids: [] }))).message).toBe("Choose at least one project.");
  deleteProject(owner, id);
  expect(editLink(owner, { label: "Renamed" }).label).toBe("Renamed");
  expect((await refusalOf(() => editLink(owner, { project_ids: [id] }))).message).toContain("has been deleted");
});
