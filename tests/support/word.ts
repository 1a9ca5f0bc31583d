import { crc32, deflateSync } from "node:zlib";
import { zip } from "./zip";

const OFFICE = "http://schemas.openxmlformats.org";
const RELATED = `${OFFICE}/officeDocument/2006/relationships`;
const NAMESPACES = Object.entries({
  w: `${OFFICE}/wordprocessingml/2006/main`,
  r: RELATED,
  m: `${OFFICE}/officeDocument/2006/math`,
  mc: `${OFFICE}/markup-compatibility/2006`,
  wp: `${OFFICE}/drawingml/2006/wordprocessingDrawing`,
  a: `${OFFICE}/drawingml/2006/main`,
  pic: `${OFFICE}/drawingml/2006/picture`,
  wps: "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
  wp15: "http://schemas.microsoft.com/office/word/2012/wordprocessingDrawing",
  v: "urn:schemas-microsoft-com:vml",
  o: "urn:schemas-microsoft-com:office:office",
})
  .map(([prefix, address]) => `xmlns:${prefix}="${address}"`)
  .join(" ");

const part = (name, xml) => `<?xml version="1.0" encoding="UTF-8"?><w:${name} ${NAMESPACES}>${xml}</w:${name}>`;
const relationships = (list) =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships">${list.map((one) => `<Relationship ${one}/>`).join("")}</Relationships>`;

const STYLES = { Title: "Title", Heading1: "heading 1", Heading2: "heading 2", Caption: "caption", Quote: "Quote" };
const styles = Object.entries(STYLES).map(
  ([id, name]) => `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`,
);
const numbering = ["bullet", "decimal"].map((format, index) => {
  const levels = [0, 1, 2].map((level) => `<w:lvl w:ilvl="${level}"><w:numFmt w:val="${format}"/></w:lvl>`);
  return `<w:abstractNum w:abstractNumId="${index}">${levels.join("")}</w:abstractNum><w:num w:numId="${index + 1}"><w:abstractNumId w:val="${index}"/></w:num>`;
});

/** `media` is `{ "map.png": bytes }`, and `links` is `{ id: address }`. The body refers to either by its key. */
export const wordFile = (bodyXml, { media = {}, name = "Case study.docx", links = {}, footnotes = "" } = {}): File =>
  new File(
    [
      zip({
        "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
        "_rels/.rels": relationships([`Id="main" Type="${RELATED}/officeDocument" Target="word/document.xml"`]),
        "word/document.xml": part("document", `<w:body>${bodyXml}</w:body>`),
        "word/styles.xml": part("styles", styles.join("")),
        "word/numbering.xml": part("numbering", numbering.join("")),
        "word/footnotes.xml": part("footnotes", footnotes),
        "word/_rels/document.xml.rels": relationships([
          ...Object.keys(media).map((id) => `Id="${id}" Type="${RELATED}/image" Target="media/${id}"`),
          ...Object.entries(links).map(
            ([id, to]) => `Id="${id}" Type="${RELATED}/hyperlink" Target="${to}" TargetMode="External"`,
          ),
        ]),
        ...Object.fromEntries(Object.entries(media).map(([id, bytes]) => [`word/media/${id}`, bytes])),
      }),
    ],
    name,
    { type: "application/vnd.openxmlformats-officedocument.wordprocessingml.document" },
  );

export const run = (text, format = "") => `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

const runs = (content) => (content.startsWith("<") ? content : run(content));

/** `content` is text, or the XML of runs. */
export const paragraph = (content, style = "") =>
  `<w:p><w:pPr>${style && `<w:pStyle w:val="${style}"/>`}</w:pPr>${runs(content)}</w:p>`;

export const listItem = (content, { level = 0, isNumbered = false } = {}) =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${isNumbered ? 2 : 1}"/></w:numPr></w:pPr>${runs(content)}</w:p>`;

/** A cell is text, or the XML of paragraphs. */
export const table = (rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell.startsWith("<") ? cell : paragraph(cell)}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;

export const drawing = (type, xml = "", alt = "") =>
  `<w:drawing><wp:inline><wp:docPr id="1" name="Drawing" descr="${alt}"/><a:graphic><a:graphicData uri="${OFFICE}/drawingml/2006/${type}">${xml}</a:graphicData></a:graphic></wp:inline></w:drawing>`;

export const pictureRun = (id, alt = "") =>
  `<w:r>${drawing("picture", `<pic:pic><pic:blipFill><a:blip r:embed="${id}"/></pic:blipFill></pic:pic>`, alt)}</w:r>`;

/** A plain grey PNG. It is made without sharp so that it needs no `await`. */
export function png(shade = 128, width = 640, height = 360) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  const row = Buffer.alloc(width + 1, shade).fill(0, 0, 1);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([number(width), number(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(row)))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export const caseStudyDocx = (): File =>
  wordFile(
    [
      paragraph("Refunds without the guesswork", "Title"),
      paragraph("The problem", "Heading1"),
      paragraph("New agents gave refunds that they did not need to give."),
      paragraph(pictureRun("map.png", "An action map with four branches")),
      paragraph("The action map", "Caption"),
      paragraph("What I did", "Heading2"),
      listItem("Interviewed five agents"),
      listItem("Wrote three scenarios"),
      paragraph(pictureRun("screen.png")),
      paragraph("The result", "Heading1"),
      table([
        ["Measure", "Before", "After"],
        ["Needless refunds", "18%", "7%"],
      ]),
    ].join(""),
    { media: { "map.png": png(80), "screen.png": png(180) } },
  );
