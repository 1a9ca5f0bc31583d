import type { Lms } from "../lms";
import type { LogEntry } from "../runtime";
import { withoutGrant } from "../saved";
import { button, el, fill } from "./dom";

const MAX_SHOWN = 200;
const MAX_SHOWN_LENGTH = 200;

/** The raw calls or statements, newest first. */
export function logView(lms: Lms): { view: HTMLElement; draw(): void } {
  const filter = el("input", { type: "search", "aria-label": "Filter the log", placeholder: "Filter" });
  const errorsOnly = el("input", { type: "checkbox" });
  const count = el("p", { class: "unreported" });
  const list = el("ol", { class: "log" });
  // Rows are reused, so that one which the visitor has opened stays open.
  const rows = new WeakMap<LogEntry, HTMLElement>();

  function draw(): void {
    const wanted = filter.value.trim().toLowerCase();
    const matching = lms.log.filter(
      ({ text, detail, problem, note }) =>
        (problem || !errorsOnly.checked) &&
        (!wanted || [text, detail, problem, note].join(" ").toLowerCase().includes(wanted)),
    );
    const shown = matching
      .slice(-MAX_SHOWN)
      .reverse()
      .map((entry) => rows.get(entry) ?? rows.set(entry, rowFor(entry)).get(entry));
    for (const row of Array.from(list.children)) if (!shown.includes(row as HTMLElement)) row.remove();
    for (const [index, row] of shown.entries())
      if (row && list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);

    const errors = lms.log.filter(({ problem }) => problem).length;
    fill(
      count,
      lms.log.length === 0
        ? "Nothing yet."
        : `Showing ${shown.length} of ${lms.log.length}, newest first. Errors: ${errors}.`,
    );
  }

  function download(): void {
    const entries = lms.log.map(({ at, part, ...entry }) => ({
      time: new Date(at).toISOString(),
      part: part + 1,
      ...entry,
    }));
    const json = JSON.stringify({ course: lms.plan.title, standard: lms.plan.standard, entries }, null, 2);
    const href = URL.createObjectURL(new Blob([withoutGrant(json)], { type: "application/json" }));
    el("a", { href, download: "lms-log.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  filter.addEventListener("input", draw);
  errorsOnly.addEventListener("change", draw);
  const tools = el(
    "div",
    { class: "log-tools" },
    filter,
    el("label", {}, errorsOnly, "Errors only"),
    button("Download log", download),
  );
  return { view: el("div", {}, el("h3", {}, "Log"), tools, count, list), draw };
}

function rowFor({ at, text, detail, problem, note }: LogEntry): HTMLElement {
  const isCut = text.length > MAX_SHOWN_LENGTH;
  const line = [
    el("time", {}, new Date(at).toLocaleTimeString("en-GB")),
    " ",
    el("code", {}, isCut ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text),
  ];
  const whole = detail ?? (isCut && text);
  const body = whole ? el("details", {}, el("summary", {}, ...line), el("pre", {}, whole)) : el("p", {}, ...line);
  return el(
    "li",
    problem ? { class: "failed" } : {},
    body,
    problem && el("p", { class: "problem" }, problem),
    note && el("p", { class: "note" }, note),
  );
}
