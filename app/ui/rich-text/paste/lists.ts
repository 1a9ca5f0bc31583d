import { findForeign, textOf } from "./markup";

/**
 * Desktop Word imitates lists with paragraphs, and Word for the web starts a new list for each item. Each of their
 * items becomes a list of its own with a `data-level`, for `nestLists` to join.
 */
export function levelLists(body: HTMLElement): void {
  for (const paragraph of findForeign(body, "p[style*='mso-list']")) {
    const [, id, level] = /mso-list:\s*(l\d+)\s+level(\d+)/.exec(paragraph.getAttribute("style") ?? "") ?? [];
    if (!level) continue;
    const [, counter] = /^\(?([\p{L}\d]+(?:\.\d+)*(?=[.)])|\d+(?:\.\d+)*$)/u.exec(takeMarker(paragraph)) ?? [];
    const item = body.ownerDocument.createElement("li");
    paragraph.replaceWith(listOf(item, counter ? "ol" : "ul", level, id, counter?.split(".").at(-1)));
    item.append(paragraph);
  }
  for (const list of new Set(findForeign(body, "li[data-aria-level]").map((item) => item.parentElement))) {
    if (!list || list === body) continue;
    const name = list.matches("ol") ? "ol" : "ul";
    const start = Number(list.getAttribute("start") ?? 1);
    const singles = [...list.children].map((item, index) => {
      if (!item.matches("li")) return item;
      const { ariaLevel = "1", listid } = (item as HTMLElement).dataset;
      return listOf(item, name, ariaLevel, listid, String(start + index));
    });
    list.replaceWith(...singles);
  }
}

export function nestLists(root: HTMLElement): void {
  let open: { list: HTMLElement; level: number; id?: string }[] = [];
  for (const list of root.querySelectorAll<HTMLElement>("[data-level]")) {
    const [level, id] = [Number(list.dataset.level), list.dataset.list];
    list.removeAttribute("data-level");
    list.removeAttribute("data-list");

    open = list.previousElementSibling === open[0]?.list ? open.filter((one) => one.level <= level) : [];
    const sibling = open.at(-1)?.level === level ? open.pop() : undefined;
    if (sibling?.list.tagName === list.tagName && (sibling.id === id || list.matches("ul, [start]"))) {
      sibling.list.append(...list.children);
      list.remove();
      open.push(sibling);
    } else {
      open.at(-1)?.list.lastElementChild?.append(list);
      open.push({ list, level, id });
    }
  }
}

/** Removes the bullet or number that Word has typed out, and returns it. */
function takeMarker(paragraph: HTMLElement): string {
  const ignored = paragraph.querySelector("[style*='mso-list'][style*='Ignore']");
  if (ignored) {
    ignored.remove();
    return textOf(ignored);
  }
  const opening = [...paragraph.childNodes].find(
    (node) => node instanceof Comment && node.data.includes("supportLists"),
  );
  let marker = "";
  while (opening?.nextSibling && !(opening.nextSibling instanceof Comment)) {
    marker += textOf(opening.nextSibling);
    opening.nextSibling.remove();
  }
  return marker;
}

function listOf(item: Element, name: "ol" | "ul", level: string, id = "", start = ""): HTMLElement {
  const list = item.ownerDocument.createElement(name);
  Object.assign(list.dataset, { level, list: id });
  if (name === "ol" && Number(start) > 1) list.setAttribute("start", start);
  list.append(item);
  return list;
}
