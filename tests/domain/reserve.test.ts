import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { deleteAccount } from "~/domain/accounts/credentials.server";
import { activeInvitations, createInvitation, withdrawInvitation } from "~/domain/accounts/invitations.server";
import { endSession, findSessionByToken, MAX_SESSIONS, startSession } from "~/domain/accounts/sessions.server";
import { removeMember } from "~/domain/admin/members.server";
import { markProject } from "~/domain/admin/moderation.server";
import { parseOrRefuse } from "~/domain/fields";
import { deleteSubmission, readInbox, submitContact } from "~/domain/messages/contact.server";
import { createMessage, deleteMessage } from "~/domain/messages/inbox.server";
import { deleteResume, replaceResume } from "~/domain/portfolios/editing.server";
import { deleteArtefact, saveArtefact } from "~/domain/projects/artefacts/editing.server";
import { artefactForm } from "~/domain/projects/artefacts/forms";
import { deletePreviousCourse, deleteProject } from "~/domain/projects/editing.server";
import { writeText } from "~/domain/projects/text.server";
import { createShareLink, deleteShareLink, revokeShareLink } from "~/domain/sharing/links.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { runJobs } from "~/jobs/runner.server";
import { readConfig } from "~/platform/config.server";
import { db } from "~/platform/database.server";
import { KB, MB } from "~/platform/format";
import { asRefusal } from "~/platform/refusal";
import { checkDisk, refuseIfNoRoomFor } from "~/platform/reserve.server";
import { reservedBytes } from "~/platform/reserve-file.server";
import { messages } from "~/platform/schema/messages";
import { artefacts } from "~/platform/schema/uploads";
import { openSite } from "~/site.server";
import { newAdmin, newMember, newProject, queuedJobs } from "../support/domain";
import { pdf } from "../support/files";
import { plainCourse } from "../support/packages";
import { fillDisk, smallDisk } from "../support/small-disk";
import { hold, publish, uploadCourse } from "../support/uploads";

async function siteOnSmallDisk(skip, megabytes = 12) {
  const disk = smallDisk(megabytes) ?? skip("a small file system cannot be mounted here");
  vi.spyOn(console, "log").mockImplementation(() => {});
  const settings = readConfig({ DATA_DIR: join(disk, "data"), UPLOADS_DIR: join(disk, "uploads") });
  let site = await openSite(settings);
  onTestFinished(() => site.close());
  const restart = async (whileStopped = () => {}) => {
    await site.close();
    whileStopped();
    site = await openSite(settings);
  };
  return { disk, restart };
}

/** The status that a request to do `work` would get. */
async function statusOf(work) {
  checkDisk();
  try {
    await work();
    return 200;
  } catch (error) {
    return asRefusal(error)?.status ?? Promise.reject(error);
  }
}

async function saveProject(owner, bytes) {
  writeText(await newProject(owner), { content: "x".repeat(bytes) });
}

test.for([
  [12, 100 * KB],
  [12, 5 * MB],
  [64, 5 * MB],
])("on %i MB, saves of %i bytes never reach the reserve, and deleting makes room", async ([size, bytes], { skip }) => {
  const { restart } = await siteOnSmallDisk(skip, size);
  const [admin, hog] = [newAdmin(), newMember()];
  const [first, whole] = [await newProject(hog), reservedBytes()];
  for (const each of [bytes, bytes / 10, 20 * KB]) while ((await statusOf(() => saveProject(hog, each))) === 200);
  for (let n = 0; n < 50; n++) expect(await statusOf(() => saveProject(hog, 20 * KB))).toBe(507);
  expect(await statusOf(() => startSession(admin.member))).toBe(200);

  await restart();
  while ((await statusOf(() => saveProject(hog, 20 * KB))) === 200);
  expect(reservedBytes()).toBe(whole);
  expect(await statusOf(() => startSession(admin.member))).toBe(200);
  expect(await statusOf(() => deleteProject(hog, first))).toBe(200);
  expect(await statusOf(() => removeMember(admin, hog.member.id))).toBe(200);
  expect([await statusOf(() => newProject(admin)), reservedBytes()]).toEqual([200, whole]);

  await restart();
  expect(await statusOf(() => refuseIfNoRoomFor(2 * MB))).toBe(200);
});

test("when another program keeps the disk full, logging in and deleting go on working", async ({ skip }) => {
  const { disk, restart } = await siteOnSmallDisk(skip);
  const [admin, owner, other, whole] = [newAdmin(), newMember(), newMember(), reservedBytes()];
  const ids = [await newProject(owner), await newProject(owner)];

  for (const id of ids) {
    for (let n = 0; n < 300; n++) {
      if (n % 20 === 0) fillDisk(disk);
      expect(await statusOf(() => startSession(other.member))).toBe(200);
    }
    expect([await statusOf(() => newProject(owner)), await statusOf(() => refuseIfNoRoomFor(1))]).toEqual([507, 507]);
    expect(await statusOf(() => markProject(admin, id, { is_hidden: true }))).toBe(200);
    expect(await statusOf(() => deleteProject(owner, id))).toBe(200);
    await restart(() => fillDisk(disk));
  }
  expect(await statusOf(() => endSession(admin.sessionId))).toBe(200);
  await runJobs();
  expect(queuedJobs().filter(({ kind }) => kind === "sweep")).toEqual([]);
  expect(reservedBytes()).toBeGreaterThan(whole / 4);

  rmSync(join(disk, "filler"));
  expect([await statusOf(() => newProject(owner)), reservedBytes()]).toEqual([200, whole]);
});

test("every kind of deletion works on a full disk after a restart, and its files go", async ({ skip }) => {
  const { disk, restart } = await siteOnSmallDisk(skip);
  const [admin, other, { owner, id }] = [newAdmin(), newMember(), await publish()];
  const written = { name: "Rae", email: "rae@example.com", subject: "", message: "Hello" };
  await uploadCourse(owner, id, plainCourse());
  replaceResume(owner, await hold(owner, UPLOAD_KINDS.resume, pdf()));
  saveArtefact(owner, id, parseOrRefuse(artefactForm, { file_held: await hold(owner, UPLOAD_KINDS.artefact, pdf()) }));
  await createMessage(owner.member.id, undefined, written);
  submitContact(written, "192.0.2.1");
  createInvitation(admin);
  const link = createShareLink(owner, { label: "Acme", note: "", project_ids: [id], expires_at: null });
  await restart(() => fillDisk(disk));

  const idIn = (table) => db().select().from(table).get().id;
  for (const deletion of [
    () => deleteMessage(owner, idIn(messages)),
    () => deleteSubmission(admin, readInbox()[0].id),
    () => withdrawInvitation(admin, activeInvitations()[0].id),
    () => revokeShareLink(owner, link),
    () => deleteShareLink(owner, link),
    () => deleteResume(owner),
    () => deleteArtefact(owner, id, idIn(artefacts)),
    () => deletePreviousCourse(owner, id),
    () => deleteProject(admin, id),
    () => deleteAccount(owner.member.id),
    () => removeMember(admin, other.member.id),
  ]) {
    fillDisk(disk);
    expect([await statusOf(() => newProject(admin)), await statusOf(deletion)], `${deletion}`).toEqual([507, 200]);
  }
  await runJobs(["files"]);
  expect(["packages", "files"].flatMap((area) => readdirSync(join(disk, "uploads", area)))).toEqual([]);
});

test("one login too many ends that member's oldest session, and nobody else's", async ({ skip }) => {
  await siteOnSmallDisk(skip);
  const [busy, other] = [newMember(), newMember()];
  const theirs = startSession(other.member);
  const tokens = Array.from({ length: MAX_SESSIONS + 1 }, () => startSession(busy.member));
  expect(tokens.filter(findSessionByToken)).toEqual(tokens.slice(1));
  expect(findSessionByToken(theirs)).toBeDefined();
});
