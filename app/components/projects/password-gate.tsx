import { Form, Link, useActionData, useNavigation } from "@remix-run/react";
import { Lock } from "lucide-react";
import { messagePath } from "~/domain/portfolios/views";
import type { ProjectCard } from "~/domain/projects/views";
import { ErrorSummary } from "~/ui/error-summary";
import { FailureBanner } from "~/ui/failure-banner";
import { FormContext, isRejection, useFormState } from "~/ui/form-state";
import { PasswordField } from "~/ui/password-field";
import { useScripted } from "~/ui/use-scripted";

/** It does without our own `Form`, whose drafts and uploads every reader of a project would otherwise download. */
export function PasswordGate({ project: { id, author } }: { project: ProjectCard }) {
  const answer: unknown = useActionData();
  const state = { ...useFormState(), ...(isRejection(answer) && answer) };
  const isBusy = useNavigation().state === "submitting";
  return (
    <section className="panel gate">
      <Lock aria-hidden />
      <h2>This project is password protected</h2>
      <p>Enter the password that {author.name} gave you. You do not need an account.</p>
      <Form
        method="post"
        className="form"
        noValidate
        action={useScripted() ? location.pathname + location.search + location.hash : undefined}
        replace
        preventScrollReset
      >
        {state.failure && <FailureBanner failure={state.failure} />}
        {Object.keys(state.errors).length > 0 && <ErrorSummary errors={state.errors} prefix="" />}
        <FormContext.Provider value={state}>
          <PasswordField name="password" label="Password" autoComplete="off" required />
        </FormContext.Provider>
        {/* Without scripts, an empty address means this page's own, hash and all. */}
        <button type="submit" className="button primary" formAction="" disabled={isBusy}>
          {isBusy ? "Checking..." : "View Project"}
        </button>
      </Form>
      <p>
        Not been given one?{" "}
        <Link to={`${messagePath(author)}?project=${id}`} rel="nofollow">
          Ask for access
        </Link>
      </p>
    </section>
  );
}
