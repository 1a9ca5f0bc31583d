import { useEffect, useRef, useState } from "react";
import { useFormState } from "./form-state";

const CHECK_EVERY_MS = 1000;
const RETRY_AFTER_MS = 3000;

type Outcome = { revision: string } | { error: string; isPassing: boolean };

/** Posts the form around it whenever it has changed, and as the page is left. Files are not sent, only their ids. */
export function Autosave({ to }: { to: string }) {
  const status = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  const state = useFormState();
  const latest = useRef(state);
  useEffect(() => {
    latest.current = state;
  });

  useEffect(() => {
    const form = status.current?.closest("form");
    if (!form) return;
    const fields = (): [string, string][] =>
      [...new FormData(form)].filter((entry): entry is [string, string] => typeof entry[1] === "string");
    const snapshot = (): string => JSON.stringify(fields().filter(([name]) => name !== "revision"));
    let [sent, isSending, retryAt] = [snapshot(), false, Number.POSITIVE_INFINITY];

    const save = (isLeaving = false): void => {
      const now = snapshot();
      const isDue = now !== sent || retryAt <= (isLeaving ? Number.MAX_VALUE : Date.now());
      // A form that is being submitted has its fields disabled, and so looks empty.
      if (!isDue || (isSending && !isLeaving) || form.querySelector("fieldset:disabled")) return;
      // A save that is still under way is this form's own, and no conflict.
      const body = new URLSearchParams([...fields(), ...(isSending ? [["overwrite", "on"]] : [])]);
      [sent, isSending, retryAt] = [now, true, Number.POSITIVE_INFINITY];

      const saving = post(to, body).then((result) => {
        isSending = false;
        setOutcome(result);
        if ("revision" in result) {
          latest.current.setAutosaved(result.revision);
          if (snapshot() === now || !form.isConnected) latest.current.draft?.markSaved();
        } else if (result.isPassing) retryAt = Date.now() + RETRY_AFTER_MS;
        return true;
      });
      latest.current.waitFor(saving, "waiting");
    };
    const leave = (): void => save(true);
    const timer = setInterval(save, CHECK_EVERY_MS);
    addEventListener("pagehide", leave);
    return () => {
      if (!form.isConnected) leave();
      clearInterval(timer);
      removeEventListener("pagehide", leave);
    };
  }, [to]);

  const error = outcome && "error" in outcome && outcome.error;
  return (
    <p ref={status} className={error ? "field-error" : "hint"} aria-live={error ? "polite" : undefined}>
      {error ? `Not saved yet. ${error}` : outcome && "Draft saved"}
    </p>
  );
}

async function post(to: string, body: URLSearchParams): Promise<Outcome> {
  const keepalive = body.toString().length < 60_000;
  const response = await fetch(to, { method: "POST", body, keepalive, signal: AbortSignal.timeout(15_000) }).catch(
    () => {},
  );
  if (!response) return { error: "The site cannot be reached, so this will be tried again.", isPassing: true };
  const { revision, error = "The server had a problem, so this will be tried again." } = await response
    .json()
    .catch(() => ({}));
  if (response.status === 401)
    return { error: "Your session has ended. Log in again in another tab.", isPassing: true };
  return revision ? { revision } : { error, isPassing: response.status >= 500 || response.ok };
}
