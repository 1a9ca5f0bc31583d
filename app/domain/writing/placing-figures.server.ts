import render from "dom-serializer";
import { parseDocument } from "htmlparser2";
import { figureHtml, gapHtml } from "./figures";

type Node = ReturnType<typeof parseDocument>["children"][number];

/** Where a browser leaves a figure as it is written: at the top, in a list's item, a table's cell or a quotation. */
const HOLDS_FIGURES = /^(([uo]l li|blockquote|table (thead |tbody )?tr t[dh]) )*$/;

/** Empties each figure, keeps an artefact's first alone, and moves any that is out of place to just after its block. */
export function placeFigures(html: string): string {
  if (!html.includes("<figure")) return html;
  const seen = new Set<string>();
  let displaced: string[] = [];

  function write(node: Node, path: string): string {
    if (!("attribs" in node)) return render(node, { encodeEntities: "utf8" });
    const inside = (at: string): string => node.children.map((child) => write(child, at)).join("");
    if (node.name !== "figure") {
      const empty = render(Object.assign(node.cloneNode(), { children: [] }), { encodeEntities: "utf8" });
      const inner = inside(`${path}${node.name} `);
      return empty.replace(/(?=<\/\w+>$)/, () => inner);
    }
    const { "data-artefact": id, "data-gap": gap = "" } = node.attribs;
    const figure = id ? (seen.has(id) ? "" : figureHtml(id)) : gapHtml(gap);
    if (id) seen.add(id);
    if (HOLDS_FIGURES.test(path)) return figure + inside(path);
    displaced.push(figure);
    return inside(path);
  }

  return parseDocument(html)
    .children.map((node) => {
      displaced = [];
      return write(node, "") + displaced.join("");
    })
    .join("");
}
