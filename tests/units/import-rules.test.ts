import { expect, test } from "vitest";
import { importProblems } from "../../scripts/support/import-rules";

test.each([
  ["domain/a.ts", 'import { x } from "~/http/b";'],
  ["ui/a.ts", 'export { x } from "../domain/b";'],
  ["stage/a.ts", 'const x = await import("~/platform/b");'],
  ["domain/files/a.ts", 'import { x } from "../projects/b";'],
  ["domain/files/deep/a.ts", 'import type { X } from "~/domain/courses/b";'],
  ["domain/a.ts", 'import { x } from "./accounts/b";'],
  ["domain/new/a.ts", 'import { x } from "../accounts/b";'],
  ["domain/files/a.ts", 'import { readFile } from "node:fs/promises";'],
  ["content-host/a.ts", 'import { pathOf } from "~/platform/store/disk.server";'],
  ["components/a.ts", 'import { x } from "~/domain/b.server";'],
])("%s may not say %s", (path, source) => {
  expect(importProblems(path, source)).toHaveLength(1);
});

test("types may cross layers, and values may flow downwards", () => {
  expect(importProblems("stage/a.ts", 'import type { X } from "~/domain/b.server";')).toEqual([]);
  expect(importProblems("domain/projects/a.ts", 'import { x } from "../files/b"; import "../fields";')).toEqual([]);
  expect(importProblems("http/a.ts", 'import { x } from "~/domain/b.server"; import y from "zod";')).toEqual([]);
});
