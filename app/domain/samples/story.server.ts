import { fromPlainText } from "../writing/plain-text.server";
import type { Passage, SampleWork } from "./sample";

export function storyHtml(story: SampleWork["story"]): string {
  return Object.entries(story)
    .map(([heading, passages]) => `<h3>${heading}</h3>${[passages].flat().map(passageHtml).join("")}`)
    .join("");
}

function passageHtml(passage: Passage): string {
  if (typeof passage === "string") return fromPlainText(passage);
  const [head, ...body] = passage.map((cells, index) => rowHtml(cells, index === 0 ? "th" : "td"));
  return `<table><thead>${head}</thead><tbody>${body.join("")}</tbody></table>`;
}

function rowHtml(cells: string[], tag: "th" | "td"): string {
  return `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;
}
