import { Form as RemixForm, useActionData, useNavigation } from "@remix-run/react";
import { type FormEvent, type MouseEventHandler, type ReactNode, useEffect, useRef, useState } from "react";
import { ErrorSummary } from "./error-summary";
import { FailureBanner } from "./failure-banner";
import { FormContext, type FormState, isRejection, useFormState } from "./form-state";
import { Notice } from "./notice";
import { RevisionGuard } from "./revision-guard";
import { onSaved } from "./saves";
import { useDraft } from "./use-draft";
import { useNextRender } from "./use-next-render";

interface FormProps {
  /** Needed where a page has several forms. It is sent as `intent`, and picks the form that a rejection is for. */
  intent?: string;
  /** What the fields start with. */
  values?: Record<string, unknown>;
  held?: FormState["held"];
  action?: string;
  hasFiles?: boolean;
  /** Keeps a rejection from adding a Back step. */
  replace?: boolean;
  preventScrollReset?: boolean;
  /** Where the saved record can be seen, if it conflicts with this form. */
  savedAt?: string;
  className?: string;
  /** For a long form: whose unsaved changes to keep in this browser. */
  writer?: string;
  /** Which record those changes are to, where one page edits several. */
  record?: string;
  children: ReactNode;
}

export function Form({
  intent,
  values = {},
  held = {},
  hasFiles,
  writer,
  record,
  savedAt,
  className = "form",
  children,
  ...rest
}: FormProps) {
  const answer: unknown = useActionData();
  const rejection = isRejection(answer) && answer.values.intent === intent ? answer : undefined;
  const navigation = useNavigation();
  const [submitted, setSubmitted] = useState(false);
  const [waiting, setWaiting] = useState<"uploading" | "waiting" | null>(null);
  const [autosaved, setAutosaved] = useState<string>();
  const [released, setReleased] = useState<{ submitter: HTMLElement | null }>();
  const isReady = useRef(false);
  const pending = useRef(new Map<Promise<boolean>, "uploading" | "waiting">());
  const nextRender = useNextRender();

  const element = useRef<HTMLFormElement>(null);
  const draft = useDraft(element, writer, record);

  useEffect(() => (element.current ? onSaved(element.current, draft.forget) : undefined), [draft.forget]);

  const idle = navigation.state === "idle";
  useEffect(() => {
    if (idle) setSubmitted(false);
  }, [idle]);

  // A save that leads back to the same page starts the fields afresh from what was saved, as a page load would.
  const [saves, setSaves] = useState(0);
  const isSaving = useRef(false);
  useEffect(() => {
    if (idle && isSaving.current && !rejection) {
      setSaves((count) => count + 1);
      setAutosaved(undefined);
    }
    isSaving.current = submitted && !idle;
  }, [idle, submitted, rejection]);

  const state: FormState = {
    ...(rejection ?? { errors: {}, values: { ...values, ...draft.restored }, held }),
    draft,
    prefix: intent ? `${intent}-` : "",
    busy: waiting ?? (submitted && !idle ? "saving" : null),
    autosaved,
    setAutosaved,
    waitFor(work, as) {
      // Work is pending until its result, such as an upload's id, is in the fields that a submission would read.
      const rendered = work.finally(nextRender);
      pending.current.set(rendered, as);
      void rendered.then(() => pending.current.delete(rendered));
    },
    pendingWork: async () => (await Promise.all(pending.current.keys())).every(Boolean),
  };

  // It is sent from an effect, once its button is enabled again.
  useEffect(() => {
    if (!released) return;
    isReady.current = true;
    element.current?.requestSubmit(released.submitter);
    isReady.current = false;
  }, [released]);

  async function submitWhenReady(submitter: HTMLElement | null): Promise<void> {
    setWaiting([...pending.current.values()].includes("uploading") ? "uploading" : "waiting");
    const mayGoOn = await state.pendingWork();
    setWaiting(null);
    if (mayGoOn) setReleased({ submitter });
  }

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    const waitsFirst = pending.current.size > 0 && !isReady.current;
    if (state.busy || waitsFirst) event.preventDefault();
    if (state.busy) return;
    if (waitsFirst) void submitWhenReady((event.nativeEvent as SubmitEvent).submitter);
    else setSubmitted(true);
  }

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
        {rejection?.failure && <FailureBanner failure={rejection.failure} />}
        {Object.keys(state.errors).length > 0 && <ErrorSummary errors={state.errors} prefix={state.prefix} />}
        {intent && <input type="hidden" name="intent" value={intent} />}
        {draft.isAnnounced && !rejection && (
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
          <FormId />
          {Boolean(values.revision) && <RevisionGuard savedAt={savedAt} />}
          {children}
        </fieldset>
      </RemixForm>
    </FormContext.Provider>
  );
}

/** Tells one drawing of a form from another, so that the server can tell a repeat. It is no secret. */
function FormId() {
  const [id] = useState(() => Math.random().toString(36).slice(2));
  return <input type="hidden" name="form_id" value={id} suppressHydrationWarning />;
}

interface SubmitProps {
  /** Null, for a second button, which keeps its own label. */
  busyLabel?: string | null;
  className?: string;
  formAction?: string;
  name?: string;
  value?: string;
  onClick?: MouseEventHandler<HTMLButtonElement>;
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
