import type { Entries, Snapshot } from "~/domain/courses/places/snapshot";
import { ROOT } from "../address";
import type { CourseWindow } from "../course-window/patching";
import { interceptSetter } from "../course-window/patching";
import type { StagePlan } from "../plan";
import { items, PREFIX, savedAs } from "../saved";
import { newUuid } from "../xapi/uuid";
import { fill, kept, setCookie } from "./apart";

type Progress = Pick<Snapshot, "records" | "local" | "session" | "cookies">;

/** Each part's SCORM data, the parts visited and H5P's state. The stage's other records belong to one browser. */
const CARRIED_RECORD = /^(\d+|place|state)$/;
/** Stands for an xAPI launch's own, under which some courses save. */
const REGISTRATION = "{{registration}}";

/** In the browser's own storage a key may have been another course's a moment ago, so only what is written now counts. */
export function watchStorage(): void {
  addEventListener("storage", ({ key, newValue, url, storageArea }) => {
    if (!url.startsWith(ROOT.href)) return;
    const store = storageArea === localStorage ? kept.local : kept.session;
    if (key === null) store.clear();
    else if (newValue === null) store.delete(key);
    else store.set(key, newValue);
  });
}

export function watchCookies(view: CourseWindow): void {
  interceptSetter(view.Document.prototype, "cookie", (text) => {
    setCookie(String(text));
    return text;
  });
}

/** What this course has saved, and nothing that another has. `token` is left out, since it opens this launch. */
export function readProgress({ id }: StagePlan, token: string | undefined): Progress {
  const prefix = `${PREFIX}${id}:`;
  const registration = launchOf(id).read()?.registration;
  const carried = (store: Map<string, string>): Entries => {
    const own = [...store].filter(([key, text]) => !key.startsWith(PREFIX) && !(token && holds(key + text, token)));
    return registration ? replaced(own, registration, REGISTRATION) : own;
  };
  return {
    records: items
      .keys()
      .filter((key) => key.startsWith(prefix) && CARRIED_RECORD.test(key.slice(prefix.length)))
      .map((key): Entries[number] => [key.slice(prefix.length), items.get(key) ?? "null"]),
    local: carried(kept.local),
    session: carried(kept.session),
    cookies: carried(kept.cookies),
  };
}

/** For a stage that plays apart. */
export function restoreProgress({ id, standard }: StagePlan, { records = [], ...stores }: Progress): void {
  const registration = newUuid();
  if (standard === "xapi" || standard === "cmi5") launchOf(id).write({ registration, activityIds: {} });
  for (const name of ["local", "session", "cookies"] as const)
    fill(kept[name], replaced(stores[name] ?? [], REGISTRATION, registration));
  for (const [name, text] of records) if (CARRIED_RECORD.test(name)) items.set(`${PREFIX}${id}:${name}`, text);
}

function launchOf(courseId: string) {
  return savedAs<{ registration: string; activityIds: object }>(`${courseId}:launch`);
}

/** A token may have been saved as part of an address. */
function holds(text: string, token: string): boolean {
  return text.includes(token.replace(/=+$/, "")) || text.includes(encodeURIComponent(token));
}

function replaced(entries: Entries, from: string, to: string): Entries {
  return entries.map(([key, text]) => [key.split(from).join(to), text.split(from).join(to)]);
}
