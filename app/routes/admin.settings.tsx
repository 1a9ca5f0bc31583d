import { useLoaderData } from "@remix-run/react";
import { BackupFields } from "~/components/admin/backup-fields";
import { OneTimeLink } from "~/components/admin/one-time-link";
import { TestEmail } from "~/components/admin/test-email";
import { activeInvitations, createInvitation, withdrawInvitation } from "~/domain/accounts/invitations.server";
import { savedSettings, saveSettings, settingsForm } from "~/domain/admin/settings.server";
import { sendTestEmail, testEmailForm } from "~/domain/admin/test-email.server";
import { formValues } from "~/domain/revisions.server";
import { forAdmins } from "~/http/audience.server";
import { formHandler, submitOneOf } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { rowAction } from "~/http/row-actions.server";
import { mailIsSetUp } from "~/platform/mail.server";
import { Radios } from "~/ui/choices";
import { Day } from "~/ui/day";
import { TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { RowButton } from "~/ui/list-controls";

const SIGN_UP = [
  { value: "open", label: "Open", hint: "Anyone can make an account." },
  { value: "invitation", label: "By invitation link", hint: "Only people with a link made below." },
  { value: "closed", label: "Closed", hint: "Nobody can, even with a link." },
];

export const loader = forAdmins(({ viewer }) => ({
  values: formValues(savedSettings()),
  invitations: activeInvitations(),
  mail: { isSetUp: mailIsSetUp(), ownAddress: viewer.member.email },
}));

export const action = forAdmins((context) =>
  submitOneOf(context.request, {
    save: formHandler(
      settingsForm,
      (settings) => {
        saveSettings(context.viewer, settings);
        return redirectWithNotice(context.request, "/admin/settings", "Settings saved.");
      },
      savedSettings,
    ),
    "test-email": formHandler(testEmailForm, async ({ email: to }) => ({
      sent: { to, answer: await sendTestEmail(context.viewer, to) },
    })),
    invite: async () => ({ link: createInvitation(context.viewer) }),
    withdraw: rowAction(context, (id) => {
      withdrawInvitation(context.viewer, id);
      return "Invitation withdrawn.";
    }),
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Settings() {
  const { values, invitations, mail } = useLoaderData<typeof loader>();
  return (
    <>
      <h1>Settings</h1>
      <Form intent="save" values={values} savedAt="/admin/settings">
        <TextField name="site_name" label="Site name" required />
        <Radios name="sign_up" label="Sign-up" options={SIGN_UP} />
        <div className="field-pair">
          <TextField
            name="upload_limit_mb"
            label="Upload limit (MB)"
            hint="For one course zip. A proxy in front must allow as much."
            inputMode="numeric"
          />
          <TextField
            name="quota_mb"
            label="Storage quota per member (MB)"
            hint="Files and text. A course counts both zipped and unpacked."
            inputMode="numeric"
          />
        </div>
        <TextField
          name="project_limit"
          label="Projects per member"
          hint="A member who already has more keeps them all."
          inputMode="numeric"
        />
        <TextField
          name="home_username"
          label="Home page portfolio"
          hint="For a one-person site, give their username. Leave it blank for the landing page."
          autoCapitalize="none"
        />
        <BackupFields />
        <div className="actions">
          <Submit>Save Settings</Submit>
        </div>
      </Form>
      <div className="form-actions heading-row">
        <h2>Invitations</h2>
        <RowButton fields={{ intent: "invite" }} className="button">
          Make an invitation link
        </RowButton>
      </div>
      <OneTimeLink label="Invitation link" hint="Any number of people can use it, for 14 days." />
      {invitations.length === 0 && <p className="hint">There are no open invitations.</p>}
      <ul className="rows">
        {invitations.map(({ id, uses, createdAt, expiresAt }) => (
          <li key={id}>
            <p>
              Made <Day date={createdAt} withTime />, used by {uses}, expires <Day date={expiresAt} />
            </p>
            <RowButton fields={{ intent: "withdraw", id }}>Withdraw</RowButton>
          </li>
        ))}
      </ul>
      <TestEmail {...mail} />
    </>
  );
}
