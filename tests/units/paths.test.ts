import { posix, win32 } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PackageFiles } from "~/domain/courses/package-files.server";
import { commonWrapper, decodePath, encodePath, foldPath, joinPath } from "~/domain/courses/paths";
import { storedNames } from "~/domain/courses/stored-names";
import { Refusal } from "~/platform/refusal";
import { containedPath } from "~/platform/zip/names.server";

fc.configureGlobal({ seed: 20_260_101, numRuns: 1000 });

const LIMITS = { pathLength: 400, folderDepth: 32 };
const piece = fc.oneof(
  fc.constantFrom("..", ".", "/", "\\", "C:", "%2e", "%2f", "%", "\0", " ", "a", "é", "~", "#", "?"),
  fc.string({ unit: "grapheme", maxLength: 3 }),
);
const anyName = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
const segment = fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 }).filter((name) => !/[\\/:]|^\./.test(name));
const goodPath = fc.array(segment, { minLength: 1, maxLength: 4 }).map((segments) => segments.join("/"));

test("an entry's name is either refused or stays inside the folder, on any system", () => {
  fc.assert(
    fc.property(anyName, (name) => {
      let path = "";
      try {
        path = containedPath(name, LIMITS);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
      expect(`${posix.resolve("/store/one", path)}/`).toMatch(/^\/store\/one\//);
      expect(`${win32.resolve("D:\\store\\one", storedNames([path])[0] ?? path)}\\`).toMatch(/^D:\\store\\one\\/);
    }),
  );
});

test("an ordinary name is kept as it is, with either separator", () => {
  fc.assert(fc.property(goodPath, (path) => containedPath(path.replaceAll("/", "\\"), LIMITS) === path));
});

test("any path survives a trip through a URL", () => {
  fc.assert(
    fc.property(goodPath, (path) => {
      expect(decodePath(new URL(`./${encodePath(path)}`, "http://host/").pathname.slice(1))).toBe(path);
    }),
  );
});

test("a requested path never climbs above the package", () => {
  fc.assert(fc.property(anyName, (asked) => !joinPath("a/b/", decodePath(asked)).split("/").includes("..")));
});

test("a path from the root resolves as it does on a POSIX system, whichever slash it uses", () => {
  const asked = fc.string({ unit: fc.constantFrom("a", ".", "..", "/", "\\") });
  fc.assert(
    fc.property(asked, (path) => {
      expect(joinPath("", path)).toBe(posix.resolve("/", path.replaceAll("\\", "/")).slice(1));
    }),
  );
});

test("a file is found in any letter case and Unicode form", () => {
  fc.assert(
    fc.property(goodPath, fc.constantFrom("NFC", "NFD"), fc.boolean(), (path, form, upper) => {
      const asked = (upper ? path.normalize("NFD").toUpperCase() : path.toLowerCase()).normalize(form);
      expect(new PackageFiles("", [{ path, size: 1 }]).find(asked)?.path).toBe(path);
    }),
  );
});

test("an exact name wins over one that differs only in case", () => {
  const files = new PackageFiles(
    "",
    ["Logo.png", "logo.png"].map((path) => ({ path, size: 1 })),
  );
  expect(["Logo.png", "logo.png"].map((path) => files.find(path).path)).toEqual(["Logo.png", "logo.png"]);
  expect(foldPath("RÉSUMÉ")).toBe(foldPath("re\u0301sume\u0301"));
});

test("the wrapper is made of whole folders that hold every file", () => {
  fc.assert(
    fc.property(goodPath, fc.array(goodPath, { minLength: 1, maxLength: 5 }), (folder, paths) => {
      const wrapped = paths.map((path) => `${folder}/${path}`);
      const wrapper = commonWrapper(wrapped);
      expect(wrapper.startsWith(`${folder}/`) && wrapper.endsWith("/")).toBe(true);
      expect(wrapped.every((path) => path.startsWith(wrapper))).toBe(true);
    }),
  );
});
