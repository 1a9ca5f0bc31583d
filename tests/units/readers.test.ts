import fc from "fast-check";
import { expect, test } from "vitest";
import { readScormManifest } from "~/domain/courses/reading/manifests/scorm.server";
import { readCmi5Manifest, readTincanManifest } from "~/domain/courses/reading/manifests/xapi.server";
import { unpack } from "~/domain/courses/reading/unpacking.server";
import { escapeMarkup } from "~/domain/discovery/embedding";
import { parseMarkup } from "~/platform/markup.server";
import { Refusal } from "~/platform/refusal";
import { tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { cmi5, h5pFiles, OK_PAGE, scormManifest, tincan, within } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { zip } from "../support/zip";

fc.configureGlobal({ seed: 20_260_102, numRuns: 150 });

siteForEachTest();

async function unpacked(bytes) {
  const folder = tempKey();
  await store.makeFolder(folder);
  await store.write(`${folder}/upload`, bytes);
  const result = await unpack(`${folder}/upload`, "a.zip", `${folder}/files`).catch((error) => error);
  expect((await store.list(folder)).filter((key) => !/^\/(upload$|files\/)/.test(key.slice(folder.length)))).toEqual(
    [],
  );
  return result;
}

const name = fc.stringMatching(/^[a-z0-9é日 ~%#&-]{0,6}[a-z]$/);
const damage = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 0, max: 255 })), { minLength: 1, maxLength: 4 });
const damaged = (whole, changes) =>
  changes.reduce(
    (bytes, [at, value]) => bytes.fill(value, at % bytes.length, (at % bytes.length) + 1),
    Buffer.from(whole),
  );

test("any files, in any wrapper and with any method, come out as they went in", async () => {
  const contents = fc.dictionary(
    name.map((one) => `${one}.bin`),
    fc.uint8Array({ maxLength: 200 }),
    { maxKeys: 6 },
  );
  await fc.assert(
    fc.asyncProperty(
      contents,
      fc.array(name, { maxLength: 3 }),
      fc.constantFrom(0, 8),
      fc.boolean(),
      async (more, folders, method, zip64) => {
        const all = within(folders.map((folder) => `${folder}/`).join(""), { ...more, "index.html": OK_PAGE });
        const { files, launch } = await unpacked(
          zip(Object.entries(all).map(([path, data]) => ({ name: path, data, method, zip64 }))),
        );
        expect(launch.parts[0].path).toBe("index.html");
        for (const [path, bytes] of Object.entries(more))
          expect(await store.read(files.keyOf(files.find(path)))).toEqual(Buffer.from(bytes));
      },
    ),
  );
});

test("a damaged zip is refused with a reason, or gives its true bytes", async () => {
  const whole = zip({ "index.html": OK_PAGE, "a/b.js": "let b = 1;" });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const result = await unpacked(damaged(whole, changes));
      if (result instanceof Error) expect(result).toBeInstanceOf(Refusal);
      else
        for (const file of result.files.all)
          expect([OK_PAGE, "let b = 1;"]).toContain(String(await store.read(result.files.keyOf(file))));
    }),
    { numRuns: 400 },
  );
});

test.each([
  ["imsmanifest.xml", { "imsmanifest.xml": scormManifest(), "start.html": OK_PAGE }],
  ["cmi5.xml", { "cmi5.xml": cmi5("", ""), "index.html": OK_PAGE }],
  ["tincan.xml", { "tincan.xml": tincan(), "index.html": OK_PAGE }],
  ["h5p.json", h5pFiles()],
])("a damaged %s is refused with a reason, or launches a file that is there", async (manifest, files) => {
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const result = await unpacked(zip({ ...files, [manifest]: damaged(files[manifest], changes) }));
      if (result instanceof Error) expect(result).toBeInstanceOf(Refusal);
      else for (const { path } of result.launch.parts) expect(Object.keys(files)).toContain(path);
    }),
  );
});

test("any title comes out of each manifest as it was written", () => {
  const title = fc.string({
    unit: fc.oneof(fc.constantFrom(..."<>&\"'$"), fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 })),
  });
  fc.assert(
    fc.property(title, (text) => {
      const written = (xml) =>
        parseMarkup(
          xml.replace("Kettles", () => escapeMarkup(text)),
          "xml",
        );
      const read = [
        readScormManifest(written(scormManifest({ title: "Kettles" }))),
        readCmi5Manifest(written(cmi5(""))),
        readTincanManifest(written(tincan())),
      ];
      expect(read.map((manifest) => manifest.title)).toEqual(Array(3).fill(text.replace(/\s+/g, " ").trim()));
    }),
  );
});
