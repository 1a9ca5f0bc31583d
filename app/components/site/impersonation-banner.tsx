import { Form } from "@remix-run/react";
import { useSite } from "./use-site";

export function ImpersonationBanner() {
  const { member } = useSite();
  if (!member?.isImpersonated) return null;
  return (
    <aside className="impersonation" aria-label="Impersonation">
      <p>
        You are impersonating <strong>{member.username}</strong>. What you change is recorded.
      </p>
      <Form method="post" action="/stop-impersonating">
        <button type="submit" className="button">
          Stop Impersonating
        </button>
      </Form>
    </aside>
  );
}
