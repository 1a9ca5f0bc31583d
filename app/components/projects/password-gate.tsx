import { Link } from "@remix-run/react";
import { Lock } from "lucide-react";
import { messagePath } from "~/domain/portfolios/views";
import type { ProjectCard } from "~/domain/projects/views";
import { PasswordField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { useScripted } from "~/ui/use-scripted";

export function PasswordGate({ project: { id, author } }: { project: ProjectCard }) {
  return (
    <section className="panel gate">
      <Lock aria-hidden />
      <h2>This project is password protected</h2>
      <p>Enter the password that {author.name} gave you. You do not need an account.</p>
      <Form
        action={useScripted() ? location.pathname + location.search + location.hash : undefined}
        replace
        preventScrollReset
      >
        <PasswordField name="password" label="Password" autoComplete="off" required />
        {/* Without scripts, an empty address means this page's own, hash and all. */}
        <Submit busyLabel="Checking..." formAction="">
          View Project
        </Submit>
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
