import { expect, test } from "vitest";
import { parseOrRefuse } from "~/domain/fields";
import { shareLinkForm } from "~/domain/sharing/forms";
import { createShareLink } from "~/domain/sharing/links.server";
import { sharePath } from "~/domain/sharing/records.server";
import { linksOf } from "~/domain/sharing/reports.server";
import { sharedPortfolio, sharedProject } from "~/domain/sharing/shared-pages.server";
import { editProject, newProject, refusalOf, stopClock, VISITOR } from "../support/domain";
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
