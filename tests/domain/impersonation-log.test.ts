import { expect, test } from "vitest";
import { loggingChanges } from "~/domain/audit/changes.server";
import { readAdminLog } from "~/domain/audit/log.server";
import { parseOrRefuse } from "~/domain/fields";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { deleteProject } from "~/domain/projects/editing.server";
import { shareLinkForm } from "~/domain/sharing/forms";
import { createShareLink, revokeShareLink } from "~/domain/sharing/links.server";
import { ARCHIVE_UPLOAD } from "~/domain/transfer/archive-upload.server";
import { importArchive } from "~/domain/transfer/importing.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { db } from "~/platform/database.server";
import { archiveOf } from "../support/archives";
import { editProject, newMember, newProject, refusalOf } from "../support/domain";
import { plainCourse } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { hold, uploadCourse, withHeld } from "../support/uploads";

siteForEachTest();
const BOSS = { member: { username: "maya" }, impersonator: { username: "boss" } };
const as = (work) => loggingChanges(BOSS, async () => work());
const acts = () =>
  readAdminLog(1)
    .data.map(({ act }) => act)
    .reverse();
const share = (owner, ids) => createShareLink(owner, parseOrRefuse(shareLinkForm, { label: "Acme", project_ids: ids }));

test("the log names each record that an impersonator changed, and what in it", async () => {
  const maya = newMember("maya");
  const id = await as(() => newProject(maya, { tags: ["Video"], password: "open sesame" }));
  await as(() =>
    editProject(maya, id, { visibility: "unlisted", is_password_protected: false, content: "<p>New</p>" }),
  );
  await as(() => uploadCourse(maya, id, plainCourse()));
  await as(() => updateProfile(maya, { bio: "Hello" }));
  const link = await as(() => share(maya, [id]));
  await as(() => revokeShareLink(maya, link));
  await as(() => deleteProject(maya, id));
  expect(acts()).toEqual([
    "Added the project “Ladder safety”",
    "Edited the project “Ladder safety”: password removed, visibility set to unlisted, content",
    "Edited the project “Ladder safety”: course set to “course.zip”",
    "Edited the profile of “maya”: bio",
    "Added the share link “Acme”",
    "Edited the share link “Acme”: revoked",
    "Edited the share link “Acme”: projects",
    "Deleted the project “Ladder safety”",
  ]);
  expect(readAdminLog(1).data[0].actor).toBe("boss as maya");
});

test("what was refused, taken back, left as it was or done by someone else is not logged", async () => {
  const [maya, other] = [newMember("maya"), newMember()];
  const [own, theirs] = [await newProject(maya), await newProject(other)];
  await refusalOf(() => as(() => deleteProject(maya, theirs)));
  await refusalOf(() => as(() => share(maya, [own, theirs])));
  await as(() => editProject(maya, own, {}));
  await as(() => hold(maya, UPLOAD_KINDS.course, new File([plainCourse()], "held.zip")));
  const broken = archiveOf([{ fields: { title: "A" } }, { fields: { title: "B" }, course: { path: "b.zip" } }], {
    "b.zip": "junk",
  });
  await refusalOf(() =>
    as(() => withHeld(maya, ARCHIVE_UPLOAD, new File([broken], "a.zip"), (id) => importArchive(maya, id))),
  );

  const meanwhile = editProject(maya, own, { title: "Her own edit" });
  await as(() => meanwhile);
  expect(acts()).toEqual([]);
});

test("a table that is added later is logged without being listed", async () => {
  db().$client.exec("create table awards (body text)");
  await as(() => db().$client.exec("insert into awards values ('Good')"));
  expect(acts()).toEqual(["Added a record in awards"]);
});
