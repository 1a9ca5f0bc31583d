import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { MB } from "~/platform/format";
import { refusalOf } from "../support/domain";
import { storedFiles } from "../support/files";
import { OK_PAGE, plainCourse, SHOW_OK, scormManifest } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { courseFile, opens, publish, uploadCourse } from "../support/uploads";
import { zip } from "../support/zip";

const site = siteForEachTest();

const withEntry = (entry) =>
  zip([
    { name: "index.html", data: OK_PAGE },
    { data: "x", ...entry },
  ]);
const zipped = (times) => (times === 0 ? plainCourse() : zip({ "inner.zip": zipped(times - 1) }));

test.each([
  [
    "documents only",
    () => zip({ "storyboard.docx": "x", "notes.txt": "x" }),
    /No web page was found.*storyboard\.docx.*notes\.txt/,
  ],
  ["a Storyline source", () => zip({ "Ladders.story": "x" }), /Ladders\.story.*publish it first/],
  [
    "a Storyline source renamed",
    () => zip({ "story/story.xml": "x", "[Content_Types].xml": "x" }),
    /Storyline source file/,
  ],
  [
    "a source tree",
    () => zip({ "package.json": "{}", "src/core/index.html": OK_PAGE }),
    /source code, not a built course/,
  ],
  [
    "several packages",
    () => zip({ "a.zip": plainCourse(), "b.zip": plainCourse() }),
    /several packages.*a\.zip.*b\.zip/,
  ],
  ["a manifest without its page", () => zip({ "imsmanifest.xml": scormManifest() }), /start\.html.*is missing/],
  ["an empty zip", () => zip({}), /no files in it/],
  ["an empty file", () => Buffer.alloc(0), /is empty/],
  ["a password", () => withEntry({ name: "a.js", flags: 1 }), /locked with a password/],
  ["a 7z archive", () => Buffer.from("377abcaf271c0004", "hex"), /7z archive, not a zip/],
  ["a RAR archive", () => Buffer.from("Rar!\x1a\x07\x00"), /RAR archive/],
  ["a cut-off download", () => plainCourse().subarray(0, 150), /incomplete or damaged/],
  ["a climbing name", () => withEntry({ name: "../outside.txt" }), /outside\.txt.*outside the course's folder/],
  ["a climbing Windows name", () => withEntry({ name: "a\\..\\..\\outside.txt" }), /outside the course's folder/],
  ["an absolute name", () => withEntry({ name: "/tmp/outside.txt" }), /outside the course's folder/],
  ["a drive letter", () => withEntry({ name: "C:\\outside.txt" }), /outside the course's folder/],
  ["a link", () => withEntry({ name: "link", data: "elsewhere", mode: 0o120777 }), /“link” is a link/],
  ["a wrong checksum", () => withEntry({ name: "a.js", crc: 1 }), /“a\.js” is damaged/],
  [
    "a wrong checksum in a large entry",
    () => withEntry({ name: "v.mp4", data: randomBytes(MB), crc: 1 }),
    /“v\.mp4” is damaged/,
  ],
  ["bytes that do not inflate", () => withEntry({ name: "a.js", packed: Buffer.from("ffffff", "hex") }), /is damaged/],
  [
    "a small entry that lies about its size",
    () => withEntry({ name: "b", data: Buffer.alloc(20 * MB), size: 10 }),
    /is damaged/,
  ],
  [
    "a large entry that lies about its size",
    () => withEntry({ name: "b", data: Buffer.alloc(20 * MB), size: MB }),
    /is damaged/,
  ],
  ["LZMA", () => withEntry({ name: "a.js", method: 14 }), /method that is not supported/],
  ["a file that is also a folder", () => withEntry({ name: "index.html/a" }), /both a file and a folder/],
  ["too much to unpack", () => withEntry({ name: "b", size: 2000 * MB }), /unpacks to 2 GB, and the limit/],
  [
    "too many entries",
    () => zip(Array.from({ length: 20_001 }, (_, n) => ({ name: `f${n}`, method: 0 }))),
    /20,001 entries, and the limit is 20,000/,
  ],
  [
    "too many folders that only its paths name",
    () => zip(Array.from({ length: 700 }, (_, n) => ({ name: `${n}/${"a/".repeat(30)}f`, method: 0 }))),
    /more than 20,000 files and folders/,
  ],
  ["a little too much to unpack", () => withEntry({ name: "b", size: 256 * MB }), /just over 256 MB, and the limit/],
  ["a long path", () => withEntry({ name: `${"a".repeat(200)}/${"b".repeat(201)}` }), /too long.*400 characters/],
  ["a long name", () => withEntry({ name: "é".repeat(130) }), /too long.*255 bytes/],
  ["deep folders", () => withEntry({ name: `${"d/".repeat(33)}a` }), /more than 32 folders deep/],
  ["zips within zips", () => zipped(3), /zipped more than 3 times/],
])("%s is refused, leaves nothing behind, and the old course plays on", async (_what, make, message) => {
  const { owner, id, course } = await publish();
  const before = storedFiles(site);
  const refusal = await refusalOf(() => uploadCourse(owner, id, make()));
  expect(refusal.message).toMatch(message);
  expect([413, 422]).toContain(refusal.status);
  expect(storedFiles(site)).toEqual(before);
  expect([opens(course.launchUrl), await courseFile(id, "a.js")]).toEqual([true, SHOW_OK]);
});
