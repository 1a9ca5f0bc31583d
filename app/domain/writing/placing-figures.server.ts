import render from "dom-serializer";
import { parseDocument } from "htmlparser2";
import { figureHtml, gapHtml } from "./figures";

type Node = ReturnType<typeof parseDocument>["children"][number];

/** Where a browser leaves a figure as it is written: at the top, in a list's item, a table's cell or a quotation. */
const HOLDS_FIGURES = /^(([uo]l li|blockquote|table (thead |tbody )?tr t[dh]) )*$/;

/** A page draws a block that holds a figure element by element, so a text may have only this many tags in such blocks. */
const MAX_TAGS_AROUND_FIGURES = 4000;

/** Empties each figure, keeps an artefact's first alone, and moves any that is out of place to just after its block. */
export function placeFigures(html: string): string {
  if (!html.includes("<figure")) return html;
  const seen = new Set<string>();
  let displaced: string[] = [];
  let tagsAround = 0;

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
    if (path === "" || (HOLDS_FIGURES.test(path) && tagsAround <= MAX_TAGS_AROUND_FIGURES))
      return figure + inside(path);
    displaced.push(figure);
    return inside(path);
  }

  return parseDocument(html)
    .children.map((node) => {
      const block = "attribs" in node && node.name !== "figure" ? render(node) : "";
      if (block.includes("<figure")) tagsAround += block.split("<").length;
      displaced = [];
      return write(node, "") + displaced.join("");
    })
    .join("");
}
