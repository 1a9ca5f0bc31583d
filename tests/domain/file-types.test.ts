import { crc32 } from "node:zlib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { findFile } from "~/domain/files/records.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { newMember, refusalOf } from "../support/domain";
import { storedFiles } from "../support/files";
import { plainCourse } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { hold } from "../support/uploads";
import { zip } from "../support/zip";

const site = siteForEachTest();
const upload = async (kind, bytes) =>
  findFile(await hold(newMember(), UPLOAD_KINDS[kind], new File([bytes], "upload.bin")));

const latin1 = (text) => Buffer.from(text, "latin1");
const image = (width = 16, height = 16) =>
  sharp({ create: { width, height, channels: 3, background: "teal" }, limitInputPixels: false });
const mp4 = (brand) => latin1(`\0\0\0\x10ftyp${brand}\0\0\0\0`);
const PNG = await image().png().toBuffer();

/** The header that ffmpeg writes. */
const ebml = (type) =>
  latin1(
    `\x1a\x45\xdf\xa3${String.fromCharCode(0x9b + type.length)}\x42\x86\x81\x01\x42\xf7\x81\x01\x42\xf2\x81\x04\x42\xf3\x81\x08` +
      `\x42\x82${String.fromCharCode(0x80 + type.length)}${type}\x42\x87\x81\x02\x42\x85\x81\x02\x18\x53\x80\x67`,
  );

/** The picture, with more chunks after its header. */
function pngWith(...chunks) {
  const framed = chunks.map(([type, data]) => {
    const chunk = Buffer.concat([Buffer.alloc(4), latin1(type), data, Buffer.alloc(4)]);
    chunk.writeUInt32BE(data.length);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
  });
  return Buffer.concat([PNG.subarray(0, 33), ...framed, PNG.subarray(33)]);
}

const APNG = pngWith(
  ["acTL", Buffer.from("0000000100000000", "hex")],
  ["fcTL", Buffer.from("0000000000000010000000100000000000000000000100010000", "hex")],
);
const comment = (length) => ["tEXt", latin1(`Comment\0${"x".repeat(length)}`)];

const officeFile = (part, type) =>
  zip({
    "[Content_Types].xml": `<Types><Override PartName="/${part}" ContentType="application/vnd.openxmlformats-officedocument.${type}.main+xml"/></Types>`,
    "_rels/.rels": `<Relationships><Relationship Target="${part}"/></Relationships>`,
    [part]: "<document/>",
  });
const compoundFile = (stream) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.alloc(5000), Buffer.from(stream, "utf16le")]);

const PDFS = [
  ["a PDF", "%PDF-1.7\n"],
  ["a PDF after blank lines", "\r\n\r\n  %PDF-1.4\n"],
  ["a PDF after a byte-order mark", "\uFEFF%PDF-1.4\n"],
  ["a PDF after a blank line and a byte-order mark", "\n\uFEFF%PDF-1.4\n"],
  ["a PDF from Illustrator", `%PDF-1.6\n${" ".repeat(1400)}/AIPrivateData`],
];

test.each([
  ["a JPG", await image().jpeg().toBuffer()],
  ["a GIF", await image().gif().toBuffer()],
  ["a PNG", PNG],
  ["an animated PNG", APNG],
  ["a PNG with long metadata before its pixels", pngWith(comment(20_000))],
  ["a PNG with megabytes of metadata before its pixels", pngWith(comment(3_000_000))],
  ["a PNG with many chunks before its pixels", pngWith(...Array(600).fill(comment(1)))],
])("%s is a picture, whatever its name", async (_what, bytes) => {
  for (const kind of ["avatar", "artefact"])
    expect(await upload(kind, bytes)).toMatchObject({ mediaType: "image/webp", image: { width: 16 } });
});

test.each(PDFS)("%s is a resume or an artefact", async (_what, bytes) => {
  for (const kind of ["resume", "artefact"])
    expect(await upload(kind, bytes)).toMatchObject({ name: "upload.pdf", mediaType: "application/pdf" });
});

test.each([
  ["upload.docx", officeFile("word/document.xml", "wordprocessingml.document")],
  ["upload.doc", compoundFile("WordDocument")],
])("the wizard takes a Word file, and names it %s", async (name, bytes) => {
  expect(await upload("wizardResume", bytes)).toMatchObject({ name, mediaType: expect.stringContaining("word") });
});

test.each([
  ...["isom", "mp42", "avc1", "dash", "M4V ", "M4VH", "F4V ", "3gp5", "3g2a"].map((brand) => [
    brand,
    "mp4",
    mp4(brand),
  ]),
  ["webm", "webm", ebml("webm")],
])("video of the type “%s” is stored as %s", async (_type, extension, bytes) => {
  expect(await upload("artefact", bytes)).toMatchObject({
    name: `upload.${extension}`,
    mediaType: `video/${extension}`,
  });
});

test.each([
  ...["qt  ", "M4P ", "heix", "heim", "hevm", "mif1", "mif2", "crx "].map((brand) => [
    `a file of the brand “${brand}”`,
    "artefact",
    mp4(brand),
  ]),
  ["Matroska", "artefact", ebml("matroska")],
  ["a WebM cut off in its header", "artefact", ebml("webm").subarray(0, 6)],
  ["an empty file", "artefact", ""],
  ["a zip", "artefact", plainCourse()],
  ["a TIFF", "image", await image().tiff().toBuffer()],
  ["a TIFF cut off in its header", "image", latin1("II*\0\xff\xff\0\0")],
  ["a page that mentions a PDF", "resume", "<p>%PDF-1.4"],
  ["a spreadsheet", "wizardResume", officeFile("xl/workbook.xml", "spreadsheetml.sheet")],
  ["an old spreadsheet", "wizardResume", compoundFile("Workbook")],
])("%s is no %s, and the refusal says what would be", async (_what, kind, bytes) => {
  expect((await refusalOf(() => upload(kind, bytes))).message).toMatch(
    /^(An artefact can be|Only .* are allowed)|upload (it|that|an)/i,
  );
  expect(storedFiles(site)).toEqual([]);
});

test("an image of too many pixels, or a damaged one, is refused and leaves nothing", async () => {
  const refusal = async (bytes) => (await refusalOf(() => upload("avatar", bytes))).message;
  expect(await refusal(await image(8000, 7000).png().toBuffer())).toMatch(/more than 50 million pixels/);
  expect(await refusal((await image(800, 700).png().toBuffer()).subarray(0, 60))).toMatch(/damaged or incomplete/);
  expect(storedFiles(site)).toEqual([]);
});
