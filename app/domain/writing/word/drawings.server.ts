import { Parser } from "htmlparser2";
import { descendantsOf, parseMarkup } from "~/platform/markup.server";
import { describeDrawing, type Relationships } from "./describing.server";
import type { Drawing } from "./pieces.server";

const DRAWINGS = ["AlternateContent", "drawing", "pict", "object", "oMathPara", "oMath", "altChunk", "contentPart"];

/** Stands for a drawing while the text passes through mammoth. The marks are private-use characters. */
export const PLACEHOLDER = /\ue000(\w{20})\ue001/;

/** Mammoth drops most drawings without a trace, so each is replaced by a placeholder, which it keeps as text. */
export function replaceDrawings(xml: string, relationshipsXml: string, register: (drawing: Drawing) => string): string {
  const listed = descendantsOf(parseMarkup(relationshipsXml, "xml"), "relationship");
  const relationships: Relationships = new Map(listed.map(({ attributes }) => [attributes.id, attributes]));
  const w = /<(\w+:|)(?:document|footnotes|endnotes)\b/.exec(xml)?.[1] ?? "w:";

  const replace = (source: string): string =>
    replaceElements(source, DRAWINGS, (name, outer) => {
      if (name === "AlternateContent") return replace(preferredBranch(outer));
      const textBoxes: string[] = [];
      const rest = replaceElements(outer, ["txbxContent"], (_name, box) => {
        // Mammoth puts what is in a `pict` after the paragraph.
        textBoxes.push(`<${w}pict><${w}txbxContent>${replace(contentOf(box))}</${w}txbxContent></${w}pict>`);
        return /<(\w+:)?(t|drawing|pict)[\s>]/.test(box) ? "<txbxContent/>" : "";
      });
      const placeholders = describeDrawing(name, parseMarkup(rest, "xml"), relationships)
        .map((drawing) => `<${w}t>\ue000${register(drawing)}\ue001</${w}t>`)
        .join("");
      return name === "altChunk" ? `<${w}p>${placeholders}</${w}p>` : placeholders + textBoxes.join("");
    });
  // Mammoth also drops simple fields with their text, such as the number in a caption.
  return replace(xml.replace(/<\/?\w+:fldSimple\b[^<>]*>/g, ""));
}

/** The modern branch says best what a drawing is. For anything else, mammoth understands only the fallback. */
function preferredBranch(alternatives: string): string {
  const branches: Record<string, string> = {};
  replaceElements(alternatives, ["Choice", "Fallback"], (name, outer) => (branches[name] ??= contentOf(outer)));
  const { Choice = "", Fallback = "" } = branches;
  return /:(drawing|object|oMath|contentPart)\b/.test(Choice) ? Choice : Fallback;
}

/** Replaces the outermost elements with those local names, without building a tree of the whole document. */
function replaceElements(xml: string, names: string[], replacement: (name: string, outer: string) => string): string {
  const output: string[] = [];
  let [copied, start, depth] = [0, 0, 0];
  const localName = (name: string): string => name.slice(name.indexOf(":") + 1);
  const parser: Parser = new Parser(
    {
      onopentag(name) {
        if (depth > 0) depth++;
        else if (names.includes(localName(name))) [start, depth] = [xml.lastIndexOf(`<${name}`, parser.endIndex), 1];
      },
      onclosetag(name) {
        if (depth === 0 || --depth > 0) return;
        const end = parser.endIndex + 1;
        output.push(xml.slice(copied, start), replacement(localName(name), xml.slice(start, end)));
        copied = end;
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  parser.end(xml);
  return output.join("") + xml.slice(copied);
}

function contentOf(element: string): string {
  const start = element.indexOf(">") + 1;
  return element.slice(start, Math.max(start, element.lastIndexOf("<")));
}
