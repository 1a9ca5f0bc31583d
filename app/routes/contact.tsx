import type { MetaFunction } from "@remix-run/node";
import { SenderFields } from "~/components/sender-fields";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { contactForm, submitContact } from "~/domain/messages/contact.server";
import { forAnyone } from "~/http/audience.server";
import { clientAddress } from "~/http/connection.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { limitAction } from "~/http/rate-limits.server";
import { TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Contact");

/** It has nothing to load, but its guard keeps it off members' own domains. */
export const loader = forAnyone(() => null);

export const action = forAnyone(({ request }) =>
  submitForm(request, contactForm, async (submission) => {
    await limitAction(request, "contact");
    submitContact(submission, clientAddress(request));
    return redirectWithNotice(request, "/contact", "Thank you. Your message has been sent.");
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Contact() {
  return (
    <Page width="text">
      <div className="intro">
        <h1>Contact</h1>
        <p className="lead">
          Write to the people who run this site. They see your message, your email address and your network address.
        </p>
      </div>
      <Form>
        <SenderFields />
        <TextField name="subject" label="Subject" />
        <TextArea name="message" label="Message" rows={7} required />
        <div className="actions">
          <Submit busyLabel="Sending...">Send Message</Submit>
        </div>
      </Form>
    </Page>
  );
}
