import type { Lms } from "../lms";
import { partOf } from "../plan";
import { button, el, fill, statusBadge, whenChanged } from "./dom";

/** The contents list of a course with several parts, and the controls that move between them. */
export function contentsView(lms: Lms): { controls: HTMLElement[]; list: HTMLElement } {
  const { parts } = lms.plan;
  const list = el("nav", { id: "contents", class: "contents", "aria-label": "Contents", hidden: "" });
  const toggle = button("Contents", () => show(list.hidden), { "aria-controls": "contents", "aria-expanded": "false" });
  const place = el("p", { class: "place", role: "status", dir: "auto" });
  const previous = button("Previous", () => lms.open(lms.current - 1));
  const next = button("Next", () => lms.open(lms.current + 1));
  const redraw = whenChanged();

  function show(isOpen: boolean): void {
    list.hidden = !isOpen;
    toggle.setAttribute("aria-expanded", String(isOpen));
    draw();
    (isOpen ? list.querySelector<HTMLElement>("[aria-current]") : toggle)?.focus();
  }

  function entry(index: number): HTMLElement {
    const choose = (): void => {
      lms.open(index);
      show(false);
    };
    const link = button("", choose, index === lms.current ? { "aria-current": "step" } : {});
    fill(link, el("span", { dir: "auto" }, partOf(lms.plan, index).title), " ", statusBadge(lms.status(index)));
    return el("li", {}, link);
  }

  function drawList(): void {
    list.replaceChildren();
    let [section, group]: [string?, HTMLElement?] = [];
    for (const [index, part] of parts.entries()) {
      if (part.hidden) continue;
      if (!group || part.section !== section) {
        section = part.section;
        if (section) list.append(el("h2", { dir: "auto" }, section));
        group = list.appendChild(el("ul"));
      }
      group.append(entry(index));
    }
  }

  function draw(): void {
    const text = `${lms.current + 1} of ${parts.length}: ${partOf(lms.plan, lms.current).title}`;
    if (place.textContent !== text) place.textContent = text;
    previous.setAttribute("aria-disabled", String(lms.current === 0));
    next.setAttribute("aria-disabled", String(lms.current === parts.length - 1));
    if (!list.hidden) redraw([lms.current, parts.map((_part, index) => lms.status(index))], drawList);
  }

  list.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  lms.addEventListener("change", draw);
  draw();
  return { controls: [toggle, place, previous, next], list };
}
