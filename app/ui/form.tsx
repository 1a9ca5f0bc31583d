import { Form as RemixForm, useActionData, useNavigation } from "@remix-run/react";
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { ErrorSummary } from "./error-summary";
import { FormContext, type FormState, isRejection, useFormState } from "./form-state";
import { Notice } from "./notice";
import { useDraft } from "./use-draft";
import { useIsRedirecting } from "./use-is-redirecting";

const UNREACHABLE =
  "The site cannot be reached, so nothing was saved. Your work is still here: check your connection and try again.";

interface FormProps {
  /** Needed where a page has several forms. It is sent as `intent`, and picks the form that a rejection is for. */
  intent?: string;
  /** What the fields start with. */
  values?: Record<string, unknown>;
  held?: FormState["held"];
  action?: string;
  hasFiles?: boolean;
  reloadDocument?: boolean;
  className?: string;
  /** For a long form: whose unsaved changes to keep in this browser. */
  writer?: string;
  children: ReactNode;
}

export function Form({
  intent,
  values = {},
  held = {},
  hasFiles,
  writer,
  className = "form",
  children,
  ...rest
}: FormProps) {
  const answer: unknown = useActionData();
  const rejection = isRejection(answer) && answer.values.intent === intent ? answer : undefined;
  const navigation = useNavigation();
  const [submitted, setSubmitted] = useState(false);
  const [waiting, setWaiting] = useState<"uploading" | "checking" | null>(null);
  const [unreachable, setUnreachable] = useState<Record<string, string>>();
  const isReady = useRef(false);
  const uploads = useRef(new Set<Promise<boolean>>());

  const element = useRef<HTMLFormElement>(null);
  const draft = useDraft(element, writer);

  // Only a save leads to a redirect.
  const isSaved = useIsRedirecting() && submitted;
  useEffect(() => {
    if (isSaved) draft.forget();
  }, [isSaved, draft.forget]);

  const idle = navigation.state === "idle";
  useEffect(() => {
    if (idle) setSubmitted(false);
  }, [idle]);

  // A save that leads back to the same page starts the fields afresh from what was saved, as a page load would.
  const [saves, setSaves] = useState(0);
  const isSaving = useRef(false);
  useEffect(() => {
    if (idle && isSaving.current && !rejection) setSaves((count) => count + 1);
    isSaving.current = submitted && !idle;
  }, [idle, submitted, rejection]);

  const state: FormState = {
    ...(rejection ?? { errors: {}, values: { ...values, ...draft.restored }, held }),
    draft,
    prefix: intent ? `${intent}-` : "",
    busy: waiting ?? (submitted && !idle ? "saving" : null),
    waitFor(upload) {
      uploads.current.add(upload);
      void upload.then(() => uploads.current.delete(upload));
    },
  };

  // A failed request would replace the page with an error, so a long form first checks that the site answers.
  async function submitWhenReady(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
    setWaiting(uploads.current.size > 0 ? "uploading" : "checking");
    const uploaded = (await Promise.all(uploads.current)).every(Boolean);
    const reachable = await fetch("/up").then(
      ({ ok }) => ok,
      () => false,
    );
    flushSync(() => {
      setWaiting(null);
      setUnreachable(reachable ? undefined : { "": UNREACHABLE });
    });
    isReady.current = true;
    if (uploaded && reachable && form.isConnected) form.requestSubmit(submitter);
    isReady.current = false;
  }

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    const waitsFirst = hasFiles && !isReady.current;
    if (state.busy || waitsFirst) event.preventDefault();
    if (state.busy) return;
    if (waitsFirst) void submitWhenReady(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter);
    else setSubmitted(true);
  }

  const errors = unreachable ?? rejection?.errors;
  return (
    <FormContext.Provider value={state}>
      <RemixForm
        ref={element}
        method="post"
        noValidate
        encType={hasFiles ? "multipart/form-data" : undefined}
        className={className}
        onSubmit={onSubmit}
        {...rest}
      >
        {errors && <ErrorSummary errors={errors} prefix={state.prefix} />}
        {intent && <input type="hidden" name="intent" value={intent} />}
        {draft.restored && !rejection && (
          <Notice tone="info">
            Your unsaved changes have been restored.{" "}
            <button type="button" className="link" onClick={draft.forget}>
              Discard them
            </button>
          </Notice>
        )}
        <fieldset
          key={`${saves} ${Boolean(draft.restored)}`}
          className="form-fields"
          disabled={state.busy === "saving"}
        >
          {children}
        </fieldset>
      </RemixForm>
    </FormContext.Provider>
  );
}

interface SubmitProps {
  /** Null, for a second button, which keeps its own label. */
  busyLabel?: string | null;
  className?: string;
  name?: string;
  value?: string;
  children: ReactNode;
}

export function Submit({ busyLabel = "Saving...", className = "button primary", children, ...rest }: SubmitProps) {
  const { busy } = useFormState();
  return (
    <button type="submit" className={className} disabled={busy !== null} {...rest}>
      {!busy || busyLabel === null ? children : busy === "uploading" ? "Uploading..." : busyLabel}
    </button>
  );
}
