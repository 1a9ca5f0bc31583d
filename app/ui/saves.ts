const SAVED = "form-saved";

/** A busy browser may skip drawing a navigation's states, so a form is told outright that it was saved. */
export function announceSaved(formId: unknown): void {
  dispatchEvent(new CustomEvent(SAVED, { detail: formId }));
}

/** Returns the way to stop listening. */
export function onSaved(form: HTMLFormElement, listener: () => void): () => void {
  const hear = (event: Event): void => {
    if ((event as CustomEvent).detail === form.querySelector<HTMLInputElement>("[name=form_id]")?.value) listener();
  };
  addEventListener(SAVED, hear);
  return () => removeEventListener(SAVED, hear);
}
