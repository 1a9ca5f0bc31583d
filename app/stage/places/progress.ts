import type { Entries, Snapshot } from "~/domain/courses/places/snapshot";
import { ROOT } from "../address";
import type { StagePlan } from "../plan";
import { items, PREFIX } from "../saved";
import { fill, kept } from "./apart";

type Progress = Pick<Snapshot, "records" | "local" | "session" | "cookies">;

/** Each part's SCORM data, the parts visited and H5P's state. The stage's other records belong to one browser. */
const CARRIED_RECORD = /^(\d+|place|state)$/;

/** Returns the way to read what this course has saved, and nothing that another has. */
export function watchSaving({ id, isApart }: StagePlan): () => Progress {
  // In the browser's own storage a key may have been another course's a moment ago, so only what is written now counts.
  if (!isApart)
    addEventListener("storage", ({ key, newValue, url, storageArea }) => {
      if (key === null || !url.startsWith(ROOT.href)) return;
      const store = storageArea === localStorage ? kept.local : kept.session;
      if (newValue === null) store.delete(key);
      else store.set(key, newValue);
    });

  const prefix = `${PREFIX}${id}:`;
  return () => ({
    records: items
      .keys()
      .filter((key) => key.startsWith(prefix) && CARRIED_RECORD.test(key.slice(prefix.length)))
      .map((key): Entries[number] => [key.slice(prefix.length), items.get(key) ?? "null"]),
    local: [...kept.local].filter(([key]) => !key.startsWith(PREFIX)),
    session: [...kept.session],
    cookies: [...kept.cookies],
  });
}

/** For a stage that plays apart. */
export function restoreProgress(courseId: string, { records = [], local, session, cookies }: Progress): void {
  fill(kept.local, local);
  fill(kept.session, session);
  fill(kept.cookies, cookies);
  for (const [name, text] of records) if (CARRIED_RECORD.test(name)) items.set(`${PREFIX}${courseId}:${name}`, text);
}
