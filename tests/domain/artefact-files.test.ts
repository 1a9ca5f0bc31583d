import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { mediaKindOf } from "~/domain/files/media-kinds";
import { findFile } from "~/domain/files/records.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { MB } from "~/platform/format";
import { fileKey, folderKey, stillKey, tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { runInWorker } from "~/platform/workers.server";
import { newMember, refusalOf } from "../support/domain";
import { sparseGif, storedFiles, svg, threeFrames } from "../support/files";
import { OK_PAGE, plainCourse } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { hold } from "../support/uploads";
import { zip } from "../support/zip";

const site = siteForEachTest();

const upload = async (bytes, name = "upload.bin", kind = "artefact") =>
  findFile(await hold(newMember(), UPLOAD_KINDS[kind], new File([bytes], name)));
const refusal = async (...given) => (await refusalOf(() => upload(...given))).message;

async function arrived(bytes, name) {
  const key = tempKey();
  await store.write(key, bytes);
  return { key, name, bytes: bytes.length };
}

const imported = async (bytes) =>
  findFile(await UPLOAD_KINDS.artefact.accept(newMember(), { ...(await arrived(bytes, "a.gif")), isImported: true }));

// The site blocks most of sharp's loaders in this process too, but WebP's stays open.
const pixelsOf = async (file) =>
  sharp(await store.read(fileKey(file)))
    .removeAlpha()
    .raw()
    .toBuffer();
const isRed = (pixels, at) => pixels[at] > 200 && pixels[at + 1] < 60;
const hasRed = (pixels) => pixels.some((_, at) => at % 3 === 0 && isRed(pixels, at));

const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, "latin1")));
const red = (width = 640, height = 360) => sharp({ create: { width, height, channels: 3, background: "red" } });
const RED_PNG = await red().png().toBuffer();
const RED = '<rect width="100%" height="100%" fill="red"/>';
const WHITE = '<rect width="100%" height="100%" fill="white"/>';

function box(type, ...parts) {
  const bytes = bytesOf("\0\0\0\0", type, ...parts);
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}
const track = (handler) => box("trak", box("tkhd"), box("mdia", box("hdlr", Buffer.alloc(8), handler)));
const mp4 = (brand, ...handlers) =>
  bytesOf(box("ftyp", brand, "\0\0\0\0"), box("mdat", Buffer.alloc(MB)), box("moov", ...handlers.map(track)));
const webm = (...types) =>
  bytesOf(
    "\x1a\x45\xdf\xa3\x87\x42\x82\x84webm\x18\x53\x80\x67\xff\xec\x82\x83\x81\x16\x54\xae\x6b",
    [0x80 + 5 * types.length],
    ...types.map((type) => [0xae, 0x83, 0x83, 0x81, type]),
  );
const ogg = (codec) => bytesOf("OggS", Buffer.alloc(24), codec, Buffer.alloc(40));
const MP3 = bytesOf("\xff\xfb\x90\x00", Buffer.alloc(413));
const BIG_TAG = bytesOf("ID3\x03\0\0\x01\0\0\0", Buffer.alloc(2 * MB, 1));

const office = (part, type) =>
  zip({
    "[Content_Types].xml": `<Types><Override ContentType="application/vnd.${type}.main+xml"/></Types>`,
    [part]: "x",
  });
const word = (type = "wordprocessingml.document") => office("word/document.xml", type);
const slides = (type) => office("ppt/presentation.xml", type);
const compound = (stream) =>
  bytesOf("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", Buffer.alloc(600), Buffer.from(stream, "utf16le"));
const HEIC = box("ftyp", "heic\0\0\0\0mif1heic");

test.each([
  ["WebP", await red().webp().toBuffer()],
  ["AVIF", await red().avif({ effort: 0 }).toBuffer()],
  ["GIF", await red().gif().toBuffer()],
])("a still %s is stored as a set of still WebP files", async (_format, bytes) => {
  const file = await upload(bytes);
  expect(file.image).toEqual({ width: 640, height: 360, widths: [480, 640] });
  expect(isRed(await pixelsOf(file), 0)).toBe(true);
});

test("covers and avatars take none of the new formats, and do not move", async () => {
  for (const bytes of [svg(RED), await red().avif({ effort: 0 }).toBuffer(), await red().webp().toBuffer()])
    expect(await refusal(bytes, "a.png", "image")).toBe("Only JPG, PNG, and GIF files are allowed.");
  expect((await upload(await threeFrames().gif().toBuffer(), "a.gif", "avatar")).image.isAnimated).toBeUndefined();
});

test("only an imported WebP may be over 10 MB", async () => {
  const noise = sharp(randomBytes(2000 * 1900 * 3), { raw: { width: 2000, height: 1900, channels: 3 } });
  const bytes = await noise.webp({ lossless: true, effort: 0 }).toBuffer();
  expect(await refusal(bytes)).toContain("A picture can be 10 MB");
  expect((await imported(bytes)).image.width).toBe(2000);
});

test.each([
  ["only a viewBox", svg(RED)],
  ["a byte-order mark and a prolog", `\uFEFF<?xml version="1.0" encoding="UTF-8"?>\n${svg(RED)}`],
  ["UTF-16", Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${svg(RED)}`, "utf16le")],
  ["Latin-1", bytesOf(`<?xml version="1.0" encoding="iso-8859-1"?>${svg(`<title>Café</title>${RED}`)}`)],
  ["a long comment", `<!-- ${"Licence © ".repeat(2000)} -->${svg(RED)}`],
  [
    "Illustrator's entities",
    `<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [\n<!ENTITY ns_svg "http://www.w3.org/2000/svg">\n<!ENTITY st0 "fill:red">\n]>
    <svg xmlns="&ns_svg;" viewBox="0 0 200 100"><rect width="200" height="100" style="&st0;"/></svg>`,
  ],
  ["a size in millimetres", svg(RED, 'width="20mm" height="10mm" viewBox="0 0 20 10"')],
  ["a size in percent", svg(RED, 'width="100%" height="100%" viewBox="0 0 200 100"')],
  ["an icon's size", svg(RED, 'width="24" height="12"')],
  ["a size in fractions of a pixel", svg(RED, 'viewBox="0 0 1.5 0.75"')],
  ["a huge size", svg(RED, 'width="100000" height="50000"')],
  [
    "an embedded picture",
    svg(`<image width="200" height="100" href="data:image/png;base64,${RED_PNG.toString("base64")}"/>`),
  ],
  ["text", svg(`${WHITE}<text x="10" y="70" font-size="60" font-family="Unheard Of" fill="red">Hello</text>`)],
])("an SVG with %s is drawn at the largest width", async (_what, bytes) => {
  const file = await upload(bytes);
  expect(file.image).toEqual({ width: 2240, height: 1120, widths: [480, 960, 1600, 2240] });
  expect(hasRed(await pixelsOf(file))).toBe(true);
});

test("a small SVG has sharp edges, and a long one keeps within the limits", async () => {
  const pixels = await pixelsOf(await upload(svg(`${WHITE}<rect width="12" height="24"/>`, 'width="24" height="24"')));
  expect(pixels[1117 * 3]).toBeLessThan(20);
  expect(pixels[1122 * 3]).toBeGreaterThan(235);
  expect((await upload(svg(RED, 'width="100" height="10000"'))).image).toEqual({
    width: 80,
    height: 8000,
    widths: [80],
  });
  expect((await upload(svg(RED, 'width="100000" height="90"'))).image).toMatchObject({ width: 2240, height: 2 });
});

test("an SVG reads no file and no address", async () => {
  const files = {
    "red.png": RED_PNG,
    "red.svg": svg(`<g id="a">${RED}</g>`),
    "red.css": "rect { fill: red !important }",
    "red.xml": RED,
    "red.txt": "Secret",
    "red.dtd": `<!ENTITY outside '${RED}'>`,
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(site.home, name), bytes);
  let connections = 0;
  const server = createServer((request, response) => response.end(files[request.url.slice(1)]));
  await once(server.on("connection", () => connections++).listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());

  const include = (attributes) =>
    `<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" ${attributes}><xi:fallback/></xi:include>`;
  for (const base of [site.home, pathToFileURL(site.home), "../..", `http://127.0.0.1:${server.address().port}`]) {
    const linking = svg(`<style>@import url("${base}/red.css");</style>${WHITE}
      <image width="200" height="100" xlink:href="${base}/red.png"/><use href="${base}/red.svg#a"/>
      <filter id="f"><feImage href="${base}/red.png"/></filter><rect width="9" height="9" filter="url(#f)"/>
      ${include(`href="${base}/red.svg"`)}
      <text y="70" font-size="60" fill="red">${include(`parse="text" href="${base}/red.txt"`)}</text>`);
    expect(
      hasRed(await pixelsOf(await upload(`<?xml-stylesheet type="text/css" href="${base}/red.css"?>${linking}`))),
    ).toBe(false);

    for (const doctype of [`[<!ENTITY outside SYSTEM "${base}/red.xml">]`, `SYSTEM "${base}/red.dtd"`]) {
      const outcome = await upload(`<!DOCTYPE svg ${doctype}>${svg(`${WHITE}&outside;`)}`).catch((error) => error);
      if (outcome instanceof Error) expect(outcome.message).toContain("The SVG is damaged");
      else expect(hasRed(await pixelsOf(outcome))).toBe(false);
    }
  }
  expect(connections).toBe(0);
});

const levels = (count, level) => Array.from({ length: count }, (_, index) => level(index + 1, index)).join("");

test.each([
  [
    "entities that multiply",
    `<!DOCTYPE svg [<!ENTITY e0 "ha">${levels(10, (n, below) => `<!ENTITY e${n} "${`&e${below};`.repeat(10)}">`)}]>${svg("<text>&e10;</text>")}`,
  ],
  [
    "references that multiply",
    svg(
      `<defs><rect id="u0" width="1" height="1"/>${levels(10, (n, below) => `<g id="u${n}">${`<use href="#u${below}"/>`.repeat(10)}</g>`)}</defs><use href="#u10"/>`,
    ),
  ],
  [
    "slow filters",
    svg(
      `<filter id="f">${'<feTurbulence baseFrequency="0.9" numOctaves="9"/>'.repeat(20)}</filter>${'<rect width="200" height="100" filter="url(#f)"/>'.repeat(50)}`,
    ),
  ],
  [
    "filters that fill the memory",
    svg(
      `<filter id="f">${levels(500, (n) => `<feFlood result="r${n}"/>`)}</filter><rect width="200" height="100" filter="url(#f)"/>`,
    ),
  ],
])("an SVG with %s is refused, and leaves nothing", async (_what, bytes) => {
  expect(await refusal(bytes)).toContain("The SVG is too complex to draw");
  expect(storedFiles(site)).toEqual([]);
});

test("an SVG that is cut short or shows nothing is refused", async () => {
  expect(await refusal(svg(RED).slice(0, -20))).toContain("The SVG is damaged");
  expect(await refusal(svg('<image width="9" height="9" href="a.png"/>'))).toContain("embed them");
});

test.each([0, 1, 3])("a GIF keeps its timing and its %i loops, and so does its export when imported", async (loop) => {
  const delay = [50, 200, 1000];
  const first = await upload(await threeFrames().gif({ delay, loop }).toBuffer());
  for (const file of [first, await imported(await store.read(fileKey(first)))]) {
    expect(file.image).toEqual({ width: 600, height: 40, widths: [480, 600], isAnimated: true });
    const stored = await Promise.all([480, 600].map((width) => store.read(fileKey(file, width))));
    for (const bytes of stored) expect(await sharp(bytes).metadata()).toMatchObject({ pages: 3, delay, loop });
    const still = await store.read(stillKey(folderKey("files", file.id)));
    expect((await sharp(still).metadata()).pages).toBeUndefined();
    expect(isRed(await sharp(still).raw().toBuffer(), 0)).toBe(true);
    expect(file.bytes).toBe(Buffer.concat([...stored, still]).length);
  }
});

test("a long animation gets fewer widths, and a longer one is pointed to MP4", async () => {
  expect((await upload(sparseGif(1280, 720, 70))).image.widths).toEqual([480, 1280]);
  for (const bytes of [sparseGif(1920, 1080, 1000), sparseGif(2, 2, 3001), sparseGif(5000, 5000, 2)])
    expect(await refusal(bytes)).toMatch(/too long or too large.*MP4/);
});

test("a long animated WebP keeps its frames as they are, without its metadata", async () => {
  const frames = threeFrames(2200, 4000).withExif({ IFD0: { Artist: "Private Name" } });
  const bytes = await frames.webp({ effort: 0, delay: [50, 60, 70], loop: 2 }).toBuffer();
  expect(bytes.includes("Private Name")).toBe(true);
  const file = await imported(bytes);
  expect(file.image).toEqual({ width: 2200, height: 4000, widths: [2200], isAnimated: true });
  const stored = await store.read(fileKey(file));
  expect(stored.includes("Private Name")).toBe(false);
  expect(await sharp(stored).metadata()).toMatchObject({ pages: 3, delay: [50, 60, 70], loop: 2 });
});

const OPEN_XML = "application/vnd.openxmlformats-officedocument";

test.each([
  ["an MP3", MP3, "mp3", "audio/mpeg", "audio"],
  ["an MP3 after cover art and padding", bytesOf(BIG_TAG, Buffer.alloc(5000), MP3), "mp3", "audio/mpeg", "audio"],
  ["a FLAC after cover art", bytesOf(BIG_TAG, "fLaC\0\0\0\x22"), "flac", "audio/flac", "audio"],
  ["an AAC", bytesOf("\xff\xf1\x50\x80\0\0\0"), "aac", "audio/aac", "audio"],
  ["a WAV", bytesOf("RIFF\0\0\0\0WAVEfmt "), "wav", "audio/wav", "audio"],
  ["an Ogg", ogg("\x01vorbis"), "ogg", "audio/ogg", "audio"],
  ["an Opus", ogg("OpusHead"), "opus", "audio/ogg", "audio"],
  ["an M4A", mp4("M4A ", "soun"), "m4a", "audio/mp4", "audio"],
  ["an MP4 with only sound", mp4("mp42", "soun"), "m4a", "audio/mp4", "audio"],
  ["an MP4 with sound first", mp4("isom", "soun", "vide"), "mp4", "video/mp4", "video"],
  ["a WebM with only sound", webm(2), "weba", "audio/webm", "audio"],
  ["a WebM with sound first", webm(2, 1), "webm", "video/webm", "video"],
  ["a PDF", bytesOf("%PDF-1.4\n"), "pdf", "application/pdf", "pdf"],
  ["a Word file", word(), "docx", `${OPEN_XML}.wordprocessingml.document`, "word"],
  ["an old Word file", compound("WordDocument"), "doc", "application/msword", "word"],
  ["a presentation", slides("presentation"), "pptx", `${OPEN_XML}.presentationml.presentation`, "powerpoint"],
  ["a slide show", slides("slideshow"), "ppsx", `${OPEN_XML}.presentationml.slideshow`, "powerpoint"],
  ["an old presentation", compound("PowerPoint Document"), "ppt", "application/vnd.ms-powerpoint", "powerpoint"],
])("%s is stored as it comes, whatever its name", async (_what, bytes, extension, mediaType, kind) => {
  const file = await upload(bytes, "Work.m4a");
  expect(file).toMatchObject({ name: `Work.${extension}`, mediaType, image: null, bytes: bytes.length });
  expect((await store.read(fileKey(file))).equals(bytes)).toBe(true);
  expect(mediaKindOf(file.mediaType)).toBe(kind);
});

test.each(["artefact", "image", "avatar"])("a HEIC photo as an %s is told how to become a JPG", async (kind) => {
  expect(await refusal(HEIC, "a.jpg", kind)).toMatch(/HEIC.*JPG.*iPhone.*Mac/);
});

test.each([
  [/TIFF.*PNG or JPG/, await red().tiff().toBuffer()],
  [/TIFF.*PNG or JPG/, bytesOf("II*\0\0\x20\0\0", Buffer.alloc(9000))],
  [/animated AVIF.*MP4/, box("ftyp", "avis\0\0\0\0")],
  [/BMP.*PNG or JPG/, bytesOf("BM", Buffer.alloc(60))],
  [/EMF.*SVG or PNG/, bytesOf("\x01", Buffer.alloc(39), " EMF")],
  [/Photoshop.*PNG or JPG/, bytesOf("8BPS\0\x01")],
  [/MOV.*MP4/, mp4("qt  ", "vide")],
  [/AVI.*MP4/, bytesOf("RIFF\0\0\0\0AVI LIST")],
  [/AIFF.*MP3/, bytesOf("FORM\0\0\0\0AIFF")],
  [/Excel.*PDF/, office("xl/workbook.xml", "sheet")],
  [/Excel.*PDF/, compound("Workbook")],
  [/macros.*\.docx/, word("ms-word.document.macroEnabled")],
  [/template.*\.pptx/, slides("presentationml.template")],
  [/locked with a password/, compound("EncryptedPackage")],
  [/is a zip.*course/, plainCourse({ "word/document.xml": "x" })],
  [/cannot be opened/, word().subarray(0, 100)],
  [/An artefact can be/, bytesOf(BIG_TAG, OK_PAGE)],
  [/An artefact can be/, `<!doctype html>${svg(RED)}`],
])("a file that is not taken is told %s", async (message, bytes) => {
  expect(await refusal(bytes, "Work.docx")).toMatch(message);
  expect(storedFiles(site)).toEqual([]);
});

test("a file of any kind is sorted by its content", async () => {
  const sorted = {
    word: [word()],
    artefact: [RED_PNG, HEIC, svg(RED), MP3, "%PDF-1.4", mp4("qt  "), slides("presentation"), compound("WordDocument")],
    course: [
      plainCourse(),
      plainCourse().subarray(0, 50),
      zip({ "h5p.json": "{}" }),
      "<h1>free wifi</h1>",
      Buffer.from(`\uFEFF${OK_PAGE}`, "utf16le"),
      "",
    ],
  };
  const sort = async (bytes, name) =>
    runInWorker("sortUpload", { upload: await arrived(bytes, name) }, { memberId: "a", subject: "The file" });
  for (const [place, files] of Object.entries(sorted))
    for (const bytes of files) expect(await sort(bytes, "a.docx")).toBe(place);
  expect(await sort(`${svg(RED)}<p>Welcome`, "index.html")).toBe("course");
});
