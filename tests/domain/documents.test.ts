import { expect, test } from "vitest";
import { refusalOf } from "../support/domain";
import { OK_PAGE, plainCourse, scormManifest } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish, uploadCourse } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();

/** Office's container before 2007, with its list of streams far from its start. */
function compoundFile(...streams) {
  const bytes = Buffer.alloc(1024 * 512);
  bytes.write("d0cf11e0a1b11ae1", "hex");
  bytes.writeUInt16LE(9, 30);
  bytes.writeUInt32LE(1000, 48);
  for (const [index, name] of ["Root Entry", ...streams].entries())
    bytes.write(name, 1001 * 512 + index * 128, "utf16le");
  return bytes;
}

async function refusal(bytes, name) {
  const { owner, id } = await publish();
  return (await refusalOf(() => uploadCourse(owner, id, bytes, name))).message;
}

test.each([
  ["a PDF", "a.pdf", Buffer.from("%PDF-1.4\n%%EOF")],
  ["a video", "a.mp4", Buffer.from("\0\0\0\x10ftypisom\0\0\0\0")],
  ["a video", "a.avi", Buffer.from("RIFF\0\0\0\0AVI LIST")],
  ["an audio file", "a.wav", Buffer.from("RIFF\0\0\0\0WAVEfmt ")],
  ["a Word file", "a.docx", zip({ "[Content_Types].xml": "x", "word/document.xml": "x", "word/chunk.htm": OK_PAGE })],
  ["a Word file", "a.doc", compoundFile("WordDocument", "ObjectPool", "PowerPoint Document")],
  ["a PowerPoint file", "a.pptx", zip({ "ppt/presentation.xml": "x", "ppt/embeddings/a.zip": plainCourse() })],
  ["a PowerPoint file", "a.ppt", compoundFile("Current User", "PowerPoint Document")],
  ["an Excel file", "a.xlsx", zip({ "xl/workbook.xml": "x" })],
])(
  "%s such as %s is named and pointed to the artefacts, whatever it is called or zipped in",
  async (kind, name, bytes) => {
    const { owner, id } = await publish();
    const names = [name, "course.zip", "index.html", "download"];
    const uploads = names.flatMap((one) => [
      { file: bytes, as: one, shown: one },
      { file: zip({ [`Work/${one}`]: bytes, "__MACOSX/._a": "x" }), as: "outer.zip", shown: one },
    ]);
    for (const { file, as, shown } of uploads) {
      const { message } = await refusalOf(() => uploadCourse(owner, id, file, as));
      expect(message).toContain(`“${shown}” is ${kind}, not a course`);
      expect(message).toContain("as an artefact");
    }
  },
);

test("a name decides only when the content does not", async () => {
  expect(await refusal(compoundFile("EncryptedPackage"), "locked.docx")).toContain("is a Word file");
  expect(await refusal(Buffer.from(OK_PAGE), "a.pdf")).toContain("is a web page");
  expect(await refusal(Buffer.alloc(0), "a.mp4")).toContain("is empty");
});

test("an SVG is pointed to the artefacts as it is", async () => {
  expect(await refusal(Buffer.from("<svg/>"), "a.svg")).toMatch(/is a picture.*artefact.*SVG/);
});

test("a zip of several documents lists them, and points to the artefacts", async () => {
  expect(await refusal(zip({ "a.pdf": "x", "b.pptx": "x" }), "work.zip")).toMatch(
    /No web page.*a\.pdf.*b\.pptx.*artefacts/,
  );
});

test.each([
  ["a course named as a document", "a.docx", plainCourse()],
  ["a course with the parts of a document in it", "a.zip", plainCourse({ "word/document.xml": "x" })],
  ["a page that starts as QuickTime does", "a.html", Buffer.from("<h1>free wifi</h1>")],
  [
    "a PDF that a manifest launches",
    "a.zip",
    zip({ "imsmanifest.xml": scormManifest().replace("start.html", "a.pdf"), "a.pdf": "%PDF-1.4" }),
  ],
])("%s is still taken", async (_what, name, bytes) => {
  const { owner, id } = await publish();
  expect(await uploadCourse(owner, id, bytes, name)).toMatchObject({
    launchUrl: expect.stringMatching(/\.(html|pdf)$/),
  });
});
