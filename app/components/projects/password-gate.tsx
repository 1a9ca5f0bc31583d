import { Lock } from "lucide-react";
import { PasswordField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";

export function PasswordGate({ author }: { author: string }) {
  return (
    <section className="panel gate">
      <Lock aria-hidden />
      <h2>This project is password protected</h2>
      <p>Enter the password that {author} gave you. You do not need an account.</p>
      <Form reloadDocument>
        <PasswordField name="password" label="Password" autoComplete="off" required />
        <Submit busyLabel="Checking...">View Project</Submit>
      </Form>
    </section>
  );
}
