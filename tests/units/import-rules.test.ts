import { expect, test } from "vitest";
import { importProblems } from "../../scripts/support/import-rules";

test.each([
  ["domain/a.ts", 'import { x } from "~/http/b";'],
  ["ui/a.ts", 'export { x } from "../domain/b";'],
  ["stage/a.ts", 'const x = await import("~/platform/b");'],
  ["components/a.ts", 'import { x } from "~/domain/b.server";'],
])("%s may not say %s", (path, source) => {
  expect(importProblems(path, source)).toHaveLength(1);
});

test("types may cross layers, and values may flow downwards", () => {
  expect(importProblems("stage/a.ts", 'import type { X } from "~/domain/b.server";')).toEqual([]);
  expect(importProblems("http/a.ts", 'import { x } from "~/domain/b.server"; import y from "zod";')).toEqual([]);
});
