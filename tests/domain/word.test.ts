import { expect, test } from "vitest";
import { readWord } from "~/domain/writing/word/read-word.server";
import { MB } from "~/platform/format";
import { tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { runInWorker } from "~/platform/workers.server";
import { refusalOf } from "../support/domain";
import { siteForEachTest } from "../support/site";
import { caseStudyDocx, drawing, listItem, paragraph, pictureRun, png, run, table, wordFile } from "../support/word";
import { zip } from "../support/zip";

siteForEachTest();

const media = { "a.png": png(10), "b.png": png(20) };
const inWorker = (input) => runInWorker("readWord", input, { memberId: "m", subject: "The Word file" });

/** Each figure in `html` is shortened to its piece's index, as `[0]`. */
async function read(file, reader = readWord) {
  const [key, folder] = [tempKey(), tempKey()];
  await store.write(key, Buffer.from(await new Blob([file]).arrayBuffer()));
  await store.makeFolder(folder);
  const { title, html, pieces } = await reader({ key, folder });
  const indexOf = (_, id) => `[${pieces.findIndex((piece) => piece.id === id)}]`;
  return { title, pieces, folder, html: html.replace(/<figure data-artefact="(\w+)"><\/figure>/g, indexOf) };
}

test("a case study keeps its title, headings, list, table and pictures in place", async () => {
  const { title, html, pieces, folder } = await read(caseStudyDocx(), inWorker);
  expect(title).toBe("Refunds without the guesswork");
  expect(html).toContain(
    "to give.</p>[0]<h3>What I did</h3><ul><li><p>Interviewed five agents</p></li><li><p>Wrote three scenarios</p></li></ul>[1]<h2>The result</h2><table><tr><td><p>Measure</p>",
  );
  expect(html).toMatch(/^<h2>The problem<\/h2>/);
  expect(pieces).toMatchObject([
    { kind: "file", name: "Picture 1.png", alt: "An action map with four branches", caption: "The action map" },
    { kind: "file", alt: "", caption: "", isSideBySide: false, bytes: png(180).length },
  ]);
  expect(await store.read(pieces[0].key)).toEqual(png(80));
  expect((await store.list(folder)).sort()).toEqual(pieces.map(({ key }) => key).sort());
});

test("without a Title, the first heading is the title and stays", async () => {
  expect(await read(wordFile(paragraph("Q &amp; A", "Heading1")))).toMatchObject({
    title: "Q & A",
    html: "<h2>Q &amp; A</h2>",
  });
  expect((await read(wordFile(paragraph("Only text")))).title).toBe("");
});

test("emphasis, links, quotes, nested lists and footnotes survive", async () => {
  const body = [
    paragraph(run("b", "<w:b/>") + run("i", "<w:i/>") + run("u", '<w:u w:val="single"/>')),
    paragraph(`<w:hyperlink r:id="site">${run("link")}</w:hyperlink><w:r><w:footnoteReference w:id="2"/></w:r>`),
    paragraph("Said", "Quote"),
    listItem("One", { isNumbered: true }),
    listItem("Inner", { level: 1 }),
  ];
  const footnotes = `<w:footnote w:id="2">${paragraph("Source")}</w:footnote>`;
  expect((await read(wordFile(body.join(""), { links: { site: "https://example.test/" }, footnotes }))).html).toBe(
    '<p><strong>b</strong><em>i</em><u>u</u></p><p><a href="https://example.test/" rel="nofollow ugc noopener">link</a><sup>[1]</sup></p><blockquote><p>Said</p></blockquote>' +
      "<ol><li><p>One</p><ul><li><p>Inner</p></li></ul></li></ol><ol><li><p>Source</p></li></ol>",
  );
});

test("text is split around a picture, which may stand in a list item or a cell", async () => {
  const linked = `<w:hyperlink r:id="site">${run("Before ")}${pictureRun("a.png", "IMG_1.JPG")}${run(" after")}</w:hyperlink>`;
  const described = pictureRun("a.png", "A desk&#10;&#10;Description automatically generated");
  const body =
    paragraph(linked) + listItem(run("Step") + described) + table([["Cell", paragraph(pictureRun("b.png"))]]);
  const { html, pieces } = await read(wordFile(body, { media, links: { site: "https://a.test/" } }));
  expect(html).toBe(
    '<p><a href="https://a.test/" rel="nofollow ugc noopener">Before </a></p>[0]<p><a href="https://a.test/" rel="nofollow ugc noopener"> after</a></p><ul><li><p>Step</p>[1]</li></ul><table><tr><td><p>Cell</p></td><td>[2]</td></tr></table>',
  );
  expect(pieces.map(({ alt }) => alt)).toEqual(["", "A desk", ""]);
  expect(new Set(pieces.map(({ key }) => key)).size).toBe(3);
});

test("pictures in one paragraph, or in a table of their own, are side by side", async () => {
  const numbered = `${run("Figure ")}<w:fldSimple w:instr="SEQ Figure">${run("2")}</w:fldSimple>`;
  const layout = table([
    [paragraph(pictureRun("a.png")), paragraph(pictureRun("b.png"))],
    [paragraph("Before", "Caption"), paragraph(numbered, "Caption")],
  ]);
  const { html, pieces } = await read(
    wordFile(layout + paragraph(pictureRun("a.png") + pictureRun("b.png")), { media }),
  );
  expect(html).toBe("[0][1][2][3]");
  expect(pieces.map(({ caption }) => caption)).toEqual(["Before", "Figure 2", "", ""]);
  expect(pieces.every(({ isSideBySide }) => isSideBySide)).toBe(true);
});

const alternatives = (choice) =>
  `<w:r><mc:AlternateContent><mc:Choice Requires="wps">${choice}</mc:Choice><mc:Fallback><w:pict><v:oval/></w:pict></mc:Fallback></mc:AlternateContent></w:r>`;

test.each([
  ["A chart (“Sales”)", `<w:r>${drawing("chart", "", "Sales")}</w:r>`],
  ["SmartArt", `<w:r>${drawing("diagram")}</w:r>`],
  ["A shape", alternatives(drawing("shape", "<wps:wsp/>"))],
  ["An equation", "<m:oMathPara><m:oMath><m:r><m:t>x</m:t></m:r></m:oMath></m:oMathPara>"],
  ["embedded object", '<w:r><w:object><o:OLEObject ProgID="Excel.Sheet.12"/></w:object></w:r>'],
  ["EMF or WMF", pictureRun("old.emf")],
  ["only linked", pictureRun("linked").replace("r:embed", "r:link")],
])("what cannot be brought leaves a gap, and its caption stays: %s", async (words, xml) => {
  const options = { media: { "old.emf": "emf" }, links: { linked: "picture-beside.png" } };
  const { html, pieces } = await read(wordFile(paragraph(run("A") + xml) + paragraph("B", "Caption"), options));
  expect(html).toBe("<p>A</p>[0]<p>B</p>");
  expect(pieces).toMatchObject([{ kind: "gap", description: expect.stringContaining(words) }]);
});

test("a text box's text follows its paragraph once, and a deleted picture stays deleted", async () => {
  const box = drawing(
    "shape",
    `<wps:wsp><wps:txbx><w:txbxContent>${paragraph("Tip")}</w:txbxContent></wps:txbx></wps:wsp>`,
  );
  const body = paragraph(`${alternatives(box)}${run("Text")}<w:del>${pictureRun("a.png")}</w:del>`);
  expect(await read(wordFile(body, { media }))).toMatchObject({ html: "<p>Text</p><p>Tip</p>", pieces: [] });
});

test("an online video becomes a frame", async () => {
  const player = "&lt;iframe src=&quot;https://video.test/embed/1&quot; title=&quot;Demo&quot;&gt;&lt;/iframe&gt;";
  const video = drawing("picture", `<a:blip r:embed="a.png"><wp15:webVideoPr embeddedHtml="${player}"/></a:blip>`);
  const { pieces } = await read(wordFile(paragraph(`<w:r>${video}</w:r>`) + paragraph("Watch", "Caption"), { media }));
  expect(pieces).toMatchObject([{ kind: "frame", url: "https://video.test/embed/1", title: "Demo", caption: "Watch" }]);
});

test("a picture that the file has lost leaves a gap that quotes its caption", async () => {
  const { pieces } = await read(wordFile(paragraph(pictureRun("unlisted")) + paragraph("The map", "Caption")));
  expect(pieces).toMatchObject([{ kind: "gap", description: expect.stringContaining("(“The map”) is missing") }]);
});

test("pictures after the sixtieth become gaps", async () => {
  const { pieces, folder } = await read(wordFile(paragraph(pictureRun("a.png")).repeat(62), { media }));
  expect(pieces.map(({ kind }) => kind)).toEqual([...Array(60).fill("file"), "gap", "gap"]);
  expect(await store.list(folder)).toHaveLength(60);
});

const compound = (stream) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.alloc(504), Buffer.from(stream, "utf16le")]);
const MAIN = { name: "word/document.xml", data: "<document/>" };

test.each([
  ["old Word file", () => compound("WordDocument")],
  ["protected with a password", () => compound("EncryptedPackage")],
  ["protected with a password", () => zip([{ ...MAIN, flags: 1 }])],
  ["is empty", () => ""],
  ["nothing in it", () => wordFile("<w:p/>")],
  ["not a Word file", () => png()],
  ["not a Word file", () => zip({ "ppt/presentation.xml": "<p/>" })],
  ["damaged", () => caseStudyDocx().slice(0, 900)],
  ["damaged", () => zip([MAIN])],
  ["damaged", () => zip([{ ...MAIN, data: " ".repeat(MB), size: 10 }])],
  ["too large", () => zip([{ ...MAIN, size: 50 * MB }])],
  ["too large", () => zip([MAIN, { name: "word/media/a.png", size: 900 * MB }])],
])("a file that cannot be read is refused with the cause: %s", async (cause, file) => {
  expect((await refusalOf(() => read(file()))).message).toContain(cause);
});
