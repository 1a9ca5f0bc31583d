import { useLocation } from "@remix-run/react";
import { type RefObject, useCallback, useEffect, useRef, useState } from "react";
import { type DraftStore, openDraft } from "./drafts";

type Snapshot = Record<string, string[]>;

export interface DraftState {
  /** The fields that were brought back, as form values. */
  restored: Record<string, string | string[]> | undefined;
  /** Whether to say that they were. */
  isAnnounced: boolean;
  /** Whether the fields differ from what was saved. */
  isChanged: boolean;
  /** As `forget`, for fields that have been saved and stay as they are. */
  markSaved(): void;
  /** Call as the fields are sent, and call its result once they are saved. What was typed meanwhile is still a draft. */
  beginSave(): () => void;
  /** Forgets the draft, and takes the fields as they next stand for the saved ones. */
  forget(): void;
}

const CHECK_EVERY_MS = 500;
const EXCLUDED_FIELDS = /^(password|overwrite|form_id)$|_(refusal|remove)$/;

/** Keeps a form's unsaved changes in this browser, and brings them back. Without a writer it does nothing. */
export function useDraft(form: RefObject<HTMLFormElement>, writer: string | undefined, record?: string): DraftState {
  const path = [useLocation().pathname, record].filter(Boolean).join("/");
  const [restored, setRestored] = useState<DraftState["restored"]>();
  const [isAnnounced, setAnnounced] = useState(false);
  const [isChanged, setChanged] = useState(false);
  const store = useRef<DraftStore>();
  const saved = useRef<Snapshot>();
  const lastWritten = useRef("{}");

  useEffect(() => {
    const element = form.current;
    if (!writer || !element) return;
    const draft = openDraft(path, writer);
    [store.current, saved.current, lastWritten.current] = [draft, snapshotOf(element), "{}"];

    const changes = Object.entries(draft.found ?? {}).filter(
      ([name, values]) => String(values) !== String(saved.current?.[name] ?? ""),
    );
    if (changes.some(([name]) => name !== "revision")) {
      setRestored(
        Object.fromEntries(changes.map(([name, values]) => [name, values.length > 1 ? values : (values[0] ?? "")])),
      );
      setAnnounced(true);
    } else draft.forget();

    const keep = (): void => {
      // A form that is being sent has its fields disabled, and so looks empty.
      if (element.querySelector("fieldset:disabled") || !element.isConnected) return;
      const now = snapshotOf(element);
      saved.current ??= now;
      const changed = changesBetween(saved.current, now);
      const text = JSON.stringify(changed);
      setChanged(text !== "{}");
      if (text === lastWritten.current && (text === "{}" || draft.isWritten())) return;
      lastWritten.current = text;
      if (text === "{}") draft.forget();
      else draft.write({ ...changed, revision: now.revision ?? [] });
    };
    const timer = setInterval(keep, CHECK_EVERY_MS);
    // The last few keys before a link is followed or the tab is closed count too.
    const listening = new AbortController();
    for (const name of ["pagehide", "visibilitychange", "click", "submit", "popstate"])
      addEventListener(name, keep, { capture: true, signal: listening.signal });
    // Another tab that has saved or discarded its copy of this draft cannot tell that this one is still open.
    const restoreIfRemoved = ({ newValue }: StorageEvent): unknown => newValue === null && keep();
    addEventListener("storage", restoreIfRemoved, { signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [form, writer, path]);

  const markSaved = useCallback(() => {
    store.current?.forget();
    [saved.current, lastWritten.current] = [form.current ? snapshotOf(form.current) : undefined, "{}"];
    setAnnounced(false);
    setChanged(false);
  }, [form]);
  const forget = useCallback(() => {
    markSaved();
    saved.current = undefined;
    setRestored(undefined);
  }, [markSaved]);

  function beginSave(): () => void {
    const sent = form.current && snapshotOf(form.current);
    return () => {
      markSaved();
      saved.current = sent ?? undefined;
      if (sent && form.current) setChanged(Object.keys(changesBetween(sent, snapshotOf(form.current))).length > 0);
    };
  }

  return { beginSave, restored, isAnnounced, isChanged, markSaved, forget };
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
