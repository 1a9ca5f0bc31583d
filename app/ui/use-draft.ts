import { useLocation } from "@remix-run/react";
import { type RefObject, useCallback, useEffect, useRef, useState } from "react";
import { forgetDraft, readDraft, writeDraft } from "./drafts";

type Snapshot = Record<string, string[]>;

export interface DraftState {
  /** The fields that were brought back, as form values. */
  restored: Record<string, string | string[]> | undefined;
  /** Forgets the draft, and takes the fields as they next stand for the saved ones. */
  forget(): void;
}

const CHECK_EVERY_MS = 500;
const EXCLUDED_FIELDS = /^password$|^overwrite$|_held$|_refusal$/;

/** Keeps a form's unsaved changes in this browser, and brings them back. Without a writer it does nothing. */
export function useDraft(form: RefObject<HTMLFormElement>, writer: string | undefined): DraftState {
  const { pathname } = useLocation();
  const [restored, setRestored] = useState<DraftState["restored"]>();
  const saved = useRef<Snapshot>();
  const lastWritten = useRef("{}");

  useEffect(() => {
    const element = form.current;
    if (!writer || !element) return;
    saved.current = snapshotOf(element);
    const changes = Object.entries(readDraft(pathname, writer)?.changes ?? {}).filter(
      ([name, values]) => String(values) !== String(saved.current?.[name] ?? ""),
    );
    if (changes.some(([name]) => name !== "revision")) {
      setRestored(
        Object.fromEntries(changes.map(([name, values]) => [name, values.length > 1 ? values : (values[0] ?? "")])),
      );
    } else forgetDraft(pathname);

    const keep = (): void => {
      // A form that is being sent has its fields disabled, and so looks empty.
      if (element.querySelector("fieldset:disabled") || !element.isConnected) return;
      const now = snapshotOf(element);
      saved.current ??= now;
      const changed = changesBetween(saved.current, now);
      if (JSON.stringify(changed) === lastWritten.current) return;
      lastWritten.current = JSON.stringify(changed);
      if (Object.keys(changed).length === 0) forgetDraft(pathname);
      else writeDraft(pathname, { writer, at: Date.now(), changes: { ...changed, revision: now.revision ?? [] } });
    };
    const timer = setInterval(keep, CHECK_EVERY_MS);
    // The last few keys before a link is followed or the tab is closed count too.
    const listening = new AbortController();
    for (const name of ["pagehide", "visibilitychange", "click", "submit", "popstate"])
      addEventListener(name, keep, { capture: true, signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [form, writer, pathname]);

  const forget = useCallback(() => {
    if (writer) forgetDraft(pathname);
    [saved.current, lastWritten.current] = [undefined, "{}"];
    setRestored(undefined);
  }, [writer, pathname]);
  return { restored, forget };
}

function snapshotOf(form: HTMLFormElement): Snapshot {
  const snapshot: Snapshot = {};
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string" && !EXCLUDED_FIELDS.test(name))
      snapshot[name] = [...(snapshot[name] ?? []), value].filter(Boolean);
  }
  return snapshot;
}

function changesBetween(saved: Snapshot, now: Snapshot): Snapshot {
  const names = Object.keys({ ...saved, ...now })
    // A rich-text field's textarea goes when its editor arrives, and that is no change.
    .filter((name) => name !== "revision" && !(name.endsWith("_text") && !(name in now)))
    .filter((name) => String(saved[name] ?? "") !== String(now[name] ?? ""));
  return Object.fromEntries(names.map((name) => [name, now[name] ?? []]));
}
