import { useActionData } from "@remix-run/react";
import { TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { useFragment } from "~/ui/list-controls";
import { Notice } from "~/ui/notice";

export function TestEmail({ isSetUp, ownAddress }: { isSetUp: boolean; ownAddress: string }) {
  const sent = useActionData<{ sent?: { to: string; answer: string } }>()?.sent;
  const fragment = useFragment();
  return (
    <>
      <h2 id="email" className="form-actions">
        Email
      </h2>
      {sent && (
        <Notice tone="success">
          The mail server accepted a test email to {sent.to}, and said “{sent.answer}”. If it does not arrive, look in
          the spam folder.
        </Notice>
      )}
      {isSetUp ? (
        <Form
          intent="test-email"
          values={{ email: sent?.to ?? ownAddress }}
          action={`/admin/settings${fragment("email")}`}
          preventScrollReset
        >
          <TextField name="email" label="Send a test email to" type="email" required />
          <div className="actions">
            <Submit className="button" busyLabel="Sending...">
              Send test email
            </Submit>
          </div>
        </Form>
      ) : (
        <p className="hint">
          SMTP_URL is not set, so this site sends no email. Once it is set and the site has restarted, you can send a
          test from here.
        </p>
      )}
    </>
  );
}
