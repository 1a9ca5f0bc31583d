import { useRevalidator } from "@remix-run/react";
import { type MouseEvent, useRef, useState } from "react";
import { useFormState } from "~/ui/form-state";

/** After a save these must start afresh, which only sending the form does. */
const USED_UP = /_(held|refusal)$|^(remove_|work_link$|password$|overwrite$)/;

/**
 * Saves without disabling or redrawing the fields, so typing, the cursor and Undo carry on. Whatever it cannot do, from
 * a new file to showing what is wrong, is left to the form's own submission.
 */
export function useSaveInPlace(id: string | undefined): {
  isSaving: boolean;
  onClick(event: MouseEvent<HTMLButtonElement>): void;
} {
  const form = useFormState();
  const { revalidate } = useRevalidator();
  const [isSaving, setSaving] = useState(false);
  const isWaiting = useRef(false);

  async function save(element: HTMLFormElement): Promise<boolean> {
    const fields = [...new FormData(element)].filter(
      (entry): entry is [string, string] => typeof entry[1] === "string",
    );
    if (fields.some(([name, value]) => value && USED_UP.test(name))) return false;
    const markSaved = form.draft?.beginSave();
    const { revision } = await fetch(`/hold/project/${id}`, { method: "POST", body: new URLSearchParams(fields) })
      .then((response) => response.json())
      .catch(() => ({}));
    if (!revision) return false;
    form.setAutosaved(revision);
    markSaved?.();
    revalidate();
    return true;
  }

  async function saveWhenReady(button: HTMLButtonElement, element: HTMLFormElement): Promise<void> {
    isWaiting.current = true;
    setSaving(true);
    const mayGoOn = await form.pendingWork();
    isWaiting.current = false;
    const saving = mayGoOn ? save(element) : Promise.resolve(true);
    form.waitFor(
      saving.then(() => true),
      "waiting",
    );
    const isDone = await saving;
    setSaving(isWaiting.current);
    if (!isDone) element.requestSubmit(button);
  }

  function onClick(event: MouseEvent<HTMLButtonElement>): void {
    const button = event.currentTarget;
    // Only the router can take a rejection off the screen, and only one has the id that it was sent with.
    if (!id || !button.form || form.values.form_id) return;
    event.preventDefault();
    if (!isWaiting.current) void saveWhenReady(button, button.form);
  }

  return { isSaving, onClick };
}
