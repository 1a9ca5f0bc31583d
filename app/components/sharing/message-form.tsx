import type { Designer } from "~/domain/portfolios/views";
import { TextArea } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { Byline } from "../portfolios/byline";
import { SenderFields } from "../sender-fields";

/** With a project's title, it asks for access to that project. */
export function MessageForm({ designer, projectTitle }: { designer: Designer; projectTitle?: string }) {
  return (
    <>
      <Byline designer={designer} />
      <div className="intro">
        <h1>{projectTitle ? "Ask for access" : "Send a message"}</h1>
        <p className="lead">
          {projectTitle && `If ${designer.name} agrees, you will get a link that opens “${projectTitle}”. `}
          Your name and email address go to {projectTitle ? "them" : designer.name} with your message.
        </p>
      </div>
      <Form>
        <SenderFields />
        <TextArea
          name="message"
          label="Message"
          hint={projectTitle && "Optional. Say who you are, and why you would like to see it."}
          rows={6}
          required={!projectTitle}
        />
        <div className="actions">
          <Submit busyLabel="Sending...">{projectTitle ? "Send Request" : "Send Message"}</Submit>
        </div>
      </Form>
    </>
  );
}
