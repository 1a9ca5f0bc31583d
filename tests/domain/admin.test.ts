import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { deleteAccount } from "~/domain/accounts/credentials.server";
import { countAdmins } from "~/domain/accounts/members.server";
import { listMembers, memberQuery, removeMember, updateMember } from "~/domain/admin/members.server";
import { previousPackage } from "~/domain/courses/packages.server";
import { KB } from "~/platform/format";
import { changeSettings, newAdmin, newMember, refusalOf } from "../support/domain";
import { plainCourse } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { courseFile, publish, uploadCourse } from "../support/uploads";

siteForEachTest();

test("the user list filters, sorts and pages", () => {
  const admin = newAdmin();
  for (let n = 10; n < 22; n++) newMember(`pupil${n}`);
  const list = (query) => listMembers(admin, memberQuery.parse(query));
  const names = (query) => list(query).data.map(({ username }) => username);
  expect(list({ name: "PUPIL" })).toMatchObject({ total: 12, totalPages: 2, limit: 10 });
  expect(names({ name: "pupil", page: 2 })).toEqual(["pupil11", "pupil10"]);
  expect(names({ name: "pupil", sort_by: "email", sort_order: "ASC", limit: 1 })).toEqual(["pupil10"]);
  expect([{ email: "pupil15@" }, { role: "admin" }, { name: "%" }].map(names)).toEqual([["pupil15"], ["boss"], []]);
});

test.each([
  ["demoted", (admin, { id, email }) => updateMember(admin, id, { name: "Boss", email, role: "user" })],
  ["removed", (admin, { id }) => removeMember(admin, id)],
  ["deleted at their own wish", (_admin, { id }) => deleteAccount(id)],
])("the last admin cannot be %s until there is another", async (_fate, act) => {
  const admin = newAdmin();
  expect(await refusalOf(() => act(admin, admin.member))).toMatchObject({
    status: 409,
    message: expect.stringContaining("The last admin cannot be"),
  });
  newAdmin("deputy");
  expect(countAdmins()).toBe(2);
  act(admin, admin.member);
  expect(countAdmins()).toBe(1);
});

test("a full account cannot add a course, but can replace one by giving up the previous package", async () => {
  const sized = (kilobytes) => plainCourse({ "v.mp4": randomBytes(kilobytes * KB), "size.txt": String(kilobytes) });
  changeSettings(newAdmin(), { quota_mb: 2 });
  const { owner, id } = await publish({ course: sized(700) });
  expect((await refusalOf(() => publish({ owner, course: sized(700) }))).message).toMatch(/your quota is 2 MB/);
  await uploadCourse(owner, id, sized(800));
  expect([await courseFile(id, "size.txt"), previousPackage(id)]).toEqual(["800", undefined]);
});
