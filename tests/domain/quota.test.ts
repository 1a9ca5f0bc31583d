import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { heldPackage } from "~/domain/courses/packages.server";
import { bytesStored } from "~/domain/files/quota.server";
import { incomingBudget } from "~/domain/files/upload-room.server";
import { deleteProject } from "~/domain/projects/editing.server";
import { projectsOf } from "~/domain/projects/listing.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { KB, MB } from "~/platform/format";
import { changeSettings, editProject, newAdmin, newMember, newProject, refusalOf } from "../support/domain";
import { plainCourse } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { hold } from "../support/uploads";

siteForEachTest();

const LONG = `<p>${"x".repeat(99_000)}</p>`;
const FULL = { content: LONG, process_details: LONG, impact_summary: LONG };

test("text counts in the quota, and a member who is past it can still shorten and delete", async () => {
  const owner = newMember();
  const ids = [];
  for (let count = 0; count < 5; count++) ids.push(await newProject(owner, FULL));
  expect(bytesStored(owner.member.id)).toBeGreaterThan(15 * LONG.length);

  changeSettings(newAdmin(), { quota_mb: 1 });
  expect((await refusalOf(() => newProject(owner))).message).toContain("your quota is 1 MB");
  await refusalOf(() => editProject(owner, ids[0], { description: "More" }));
  await editProject(owner, ids[0], { content: "Less" });
  for (const id of ids.slice(2)) deleteProject(owner, id);
  await newProject(owner);
  expect(projectsOf(owner.member.id)).toHaveLength(3);
});

test("projects are limited, and a member who is past the limit keeps and edits them all", async () => {
  const owner = newMember();
  const [id] = [await newProject(owner), await newProject(owner), await newProject(owner)];
  changeSettings(newAdmin(), { project_limit: 2 });
  expect((await refusalOf(() => newProject(owner))).message).toContain("4 projects, and a member can have 2");
  expect((await editProject(owner, id, { title: "Still mine" })).title).toBe("Still mine");
  expect(projectsOf(owner.member.id)).toHaveLength(3);
});

test("held uploads stay within the quota, and the newest is the one that is kept", async () => {
  changeSettings(newAdmin(), { quota_mb: 2 });
  const owner = newMember();
  const course = (bytes) => new File([plainCourse({ "v.mp4": randomBytes(bytes) })], "a.zip");
  const ids = [];
  for (let count = 0; count < 4; count++) ids.push(await hold(owner, UPLOAD_KINDS.course, course(400 * KB)));
  expect(ids.map((id) => Boolean(heldPackage(owner, id)))).toEqual([false, false, true, true]);

  expect((await refusalOf(() => hold(owner, UPLOAD_KINDS.course, course(2 * MB)))).status).toBe(413);
  expect(heldPackage(owner, ids[3])).toBeDefined();
});

test("files in transit are counted across a member's requests", async () => {
  changeSettings(newAdmin(), { quota_mb: 10, upload_limit_mb: 5 });
  const [first, second] = [incomingBudget("ana"), incomingBudget("ana")];
  first.spend(12 * MB);
  expect((await refusalOf(() => second.spend(4 * MB))).message).toContain("Let your other uploads finish");
  incomingBudget("ben").spend(4 * MB);
  first.release();
  second.spend(4 * MB);
});
