import { expect, test } from "vitest";
import { asRefusal, Refusal } from "~/platform/refusal";

test.each([
  ["Project Not Found", undefined, "Project Not Found"],
  ["Project Not Found", "It is not part of this link.", "Project Not Found. It is not part of this link."],
  ["Access Denied.", "Only admins can list users.", "Access Denied. Only admins can list users."],
  ["One sentence. And another.", undefined, "One sentence. And another."],
])("the title %j and the advice %j stay apart, and read together as %j", (title, advice, message) => {
  expect(new Refusal(title, { advice })).toMatchObject({ title, advice, message, status: 422 });
});

test("a full disk is a refusal, however it is wrapped, and another fault is not", () => {
  const wrapped = (code) => new Error("Query failed", { cause: Object.assign(new Error("Cause"), { code }) });
  expect(["ENOSPC", "SQLITE_FULL", "EIO"].map((code) => asRefusal(wrapped(code))?.status)).toEqual([
    507,
    507,
    undefined,
  ]);
});
