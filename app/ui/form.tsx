import { Form as RemixForm, useActionData, useNavigation } from "@remix-run/react";
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { ErrorSummary } from "./error-summary";
import { FormContext, type FormState, isRejection, useFormState } from "./form-state";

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
  children: ReactNode;
}

export function Form({ intent, values = {}, held = {}, hasFiles, className = "form", children, ...rest }: FormProps) {
  const answer: unknown = useActionData();
  const rejection = isRejection(answer) && answer.values.intent === intent ? answer : undefined;
  const navigation = useNavigation();
  const [submitted, setSubmitted] = useState(false);
  const [waiting, setWaiting] = useState(false);
  const uploads = useRef(new Set<Promise<boolean>>());

  const idle = navigation.state === "idle";
  useEffect(() => {
    if (idle) setSubmitted(false);
  }, [idle]);

  const state: FormState = {
    ...(rejection ?? { errors: {}, values, held }),
    prefix: intent ? `${intent}-` : "",
    busy: waiting ? "uploading" : submitted && !idle ? "saving" : null,
    waitFor(upload) {
      uploads.current.add(upload);
      void upload.then(() => uploads.current.delete(upload));
    },
  };

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    if (state.busy === "saving" || uploads.current.size > 0) event.preventDefault();
    else setSubmitted(true);
    if (uploads.current.size === 0 || waiting) return;

    const form = event.currentTarget;
    const { submitter } = event.nativeEvent as SubmitEvent;
    setWaiting(true);
    void Promise.all(uploads.current).then((results) => {
      setWaiting(false);
      // After a pause, so that the upload's id is in the form and the button is enabled again.
      if (results.every(Boolean)) setTimeout(() => form.isConnected && form.requestSubmit(submitter), 50);
    });
  }

  return (
    <FormContext.Provider value={state}>
      <RemixForm
        method="post"
        noValidate
        encType={hasFiles ? "multipart/form-data" : undefined}
        className={className}
        onSubmit={onSubmit}
        {...rest}
      >
        {rejection && <ErrorSummary errors={rejection.errors} prefix={state.prefix} />}
        {intent && <input type="hidden" name="intent" value={intent} />}
        <fieldset className="form-fields" disabled={state.busy === "saving"}>
          {children}
        </fieldset>
      </RemixForm>
    </FormContext.Provider>
  );
}

interface SubmitProps {
  busyLabel?: string;
  className?: string;
  name?: string;
  value?: string;
  children: ReactNode;
}

export function Submit({ busyLabel = "Saving...", className = "button primary", children, ...rest }: SubmitProps) {
  const { busy } = useFormState();
  return (
    <button type="submit" className={className} disabled={busy !== null} {...rest}>
      {busy === "uploading" ? "Uploading..." : busy ? busyLabel : children}
    </button>
  );
}
