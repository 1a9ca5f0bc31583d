import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { markProject } from "~/domain/admin/moderation.server";
import { projectsOf } from "~/domain/projects/listing.server";
import { ARCHIVE_UPLOAD } from "~/domain/transfer/archive-upload.server";
import { dataExport } from "~/domain/transfer/exporting.server";
import { importArchive } from "~/domain/transfer/importing.server";
import { siteExportSummary } from "~/domain/transfer/portability.server";
import { writeZip } from "~/platform/zip/writing.server";
import { editProject, newAdmin, newMember, newProject, refusalOf } from "../support/domain";
import { plainCourse } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish, withHeld } from "../support/uploads";

siteForEachTest();

/** Exports a member's one project, and imports it as a new member. */
async function move(from) {
  const [owner, stream] = [newMember(), new PassThrough()];
  const [bytes] = await Promise.all([buffer(stream), writeZip(await dataExport(from.member.id), stream)]);
  await withHeld(owner, ARCHIVE_UPLOAD, new File([bytes], "data.zip"), (id) => importArchive(owner, id));
  return { owner, project: projectsOf(owner.member.id)[0] };
}

test.each([
  [{ password: "new secret" }, expect.any(String)],
  [{ no_password: true }, null],
])("a project that was protected stays a draft through two imports, until %j", async (choice, passwordHash) => {
  const first = newMember();
  await newProject(first, { password: "open sesame" });
  const { owner, project } = await move((await move(first)).owner);
  expect(await editProject(owner, project.id, { title: "Retitled" })).toMatchObject({
    visibility: "draft",
    wasProtected: true,
  });

  for (const fields of [{ visibility: "public" }, { visibility: "unlisted", is_password_protected: false }])
    expect((await refusalOf(() => editProject(owner, project.id, fields))).message).toContain("was protected");
  const published = await editProject(owner, project.id, { visibility: "public", ...choice });
  expect(published).toMatchObject({ visibility: "public", wasProtected: false, passwordHash });
});

test("a project that an admin hid arrives as a draft", async () => {
  const owner = newMember();
  markProject(newAdmin(), await newProject(owner), { is_hidden: true });
  expect((await move(owner)).project).toMatchObject({ visibility: "draft", wasProtected: false });
});

test("the site download repeats the privacy findings of the courses that it holds", async () => {
  const course = plainCourse({ "source.story": "x" });
  const { owner, id } = await publish({ course });
  await publish({ owner, course, visibility: "unlisted" });
  await publish({ owner });
  expect((await siteExportSummary(owner.member.id)).privacy).toMatchObject([
    { id, findings: [{ kind: "sources", items: ["source.story"] }] },
  ]);
});
