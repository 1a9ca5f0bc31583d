import { Form, useLocation } from "@remix-run/react";
import { listOf } from "~/ui/choices";
import { forgetDraft } from "~/ui/drafts";
import { Page } from "./page";

/** Shown in place of the login page when a long form is sent after its session has ended. */
export function RescuePage({ fields }: { fields: Record<string, unknown> }) {
  const { pathname, search } = useLocation();
  const inputs = Object.entries(fields).flatMap(([name, value]) =>
    (value === "" ? [""] : listOf(value)).map((one) => [name, one] as const),
  );
  return (
    <Page width="text">
      <h1>Your session has ended</h1>
      <p className="lead">
        Nothing has been saved yet, but this page is holding your writing. Keep it open, log in again in a new tab, and
        then save.
      </p>
      <Form
        method="post"
        action={pathname + search}
        encType="multipart/form-data"
        className="actions"
        reloadDocument
        onSubmit={() => forgetDraft(pathname)}
      >
        {inputs.map(([name, value]) => (
          <input key={`${name} ${value}`} type="hidden" name={name} value={value} />
        ))}
        <a href="/login" target="_blank" rel="noopener" className="button">
          Log in in a new tab
        </a>
        <button type="submit" className="button primary">
          Save my writing
        </button>
      </Form>
      <p className="hint">A file that had not finished uploading will have to be chosen again.</p>
    </Page>
  );
}
