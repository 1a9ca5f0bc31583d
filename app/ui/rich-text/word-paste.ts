const HEADINGS: Record<string, string> = { h1: "h2", h4: "h3", h5: "h3", h6: "h3" };

/** Fits pasted headings to the two levels on offer, and turns Word's imitation lists into real ones. */
export function tidyPaste(html: string): string {
  const unstyled = html
    .replace(/<style[\s\S]*?<\/style>/gi, "")
    .replace(/<(\/?)(h[1456])\b/gi, (_, slash, tag) => `<${slash}${HEADINGS[tag.toLowerCase()]}`);
  if (!unstyled.includes("mso-list")) return unstyled;

  const { body } = new DOMParser().parseFromString(unstyled, "text/html");
  let open: HTMLElement[] = [];
  for (const paragraph of body.querySelectorAll("p[style*='mso-list']")) {
    const level = Number(/level(\d+)/.exec(paragraph.getAttribute("style") ?? "")?.[1] ?? 1);
    const marker = paragraph.querySelector("[style*='mso-list'][style*='Ignore']");
    const kind = /^\s*\w+[.)]/.test(marker?.textContent ?? "") ? "OL" : "UL";
    marker?.remove();

    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : [];
    if (open.length === level && open.at(-1)?.tagName !== kind) open.pop();
    if (open.length < level) {
      const list = body.ownerDocument.createElement(kind);
      const parentItem = open.at(-1)?.lastElementChild;
      if (parentItem) parentItem.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.appendChild(body.ownerDocument.createElement("li")).append(paragraph);
  }
  return body.innerHTML;
}
