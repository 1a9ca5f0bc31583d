import { findForeign, textOf } from "./markup";

const TITLES = "p.MsoTitle, p[class^='MsoTitleCx'], p.title, p:has([data-ccp-parastyle='Title'])";
const DOCS_TITLE_SIZE = "26pt";

/** Leaves only h2 and h3, keeping sections and subsections apart. */
export function fitHeadings(body: HTMLElement): void {
  const titles = new Set([...findForeign(body, TITLES), ...googleDocsTitles(body)]);
  const headings = findForeign(body, "h1, h2, h3, h4, h5, h6, [role='heading']").filter(
    (heading) => !titles.has(heading) && textOf(heading),
  );
  const levels = headings.map((heading) => Number(heading.getAttribute("aria-level") ?? heading.tagName[1]) || 2);
  const firsts = levels.filter((level) => level === 1).length;
  // A lone first level above two more is the page's title.
  const hasTitle = firsts === 1 && levels.includes(2) && levels.some((level) => level > 2);
  const sectionLevel = firsts > 0 && !hasTitle ? 1 : 2;

  for (const title of titles) rename(title, "h2");
  for (const [index, heading] of headings.entries())
    rename(heading, (levels[index] ?? 2) <= sectionLevel ? "h2" : "h3");
}

/** Google Docs copies its Title style as a paragraph that only its size gives away. */
function googleDocsTitles(body: HTMLElement): HTMLElement[] {
  return findForeign(body, "[id^='docs-internal-guid'] > p").filter((paragraph) => {
    const spans = [...paragraph.querySelectorAll("span")].filter(textOf);
    return spans.length > 0 && spans.every((span) => span.style.fontSize === DOCS_TITLE_SIZE);
  });
}

function rename(element: Element, name: string): void {
  const renamed = element.ownerDocument.createElement(name);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
}
