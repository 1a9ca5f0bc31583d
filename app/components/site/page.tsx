import { Form, Link, NavLink } from "@remix-run/react";
import type { ReactNode } from "react";
import { Notice } from "~/ui/notice";
import { Logo } from "./logo";
import { useSite } from "./use-site";

export function Page({ width = "wide", children }: { width?: "narrow" | "text" | "wide"; children: ReactNode }) {
  const { notice } = useSite();
  return (
    <>
      <a className="skip-link" href="#main">
        Skip to content
      </a>
      <SiteHeader />
      <main id="main" className={`page ${width}`}>
        {notice && <Notice tone={notice.tone}>{notice.text}</Notice>}
        {children}
      </main>
    </>
  );
}

function SiteHeader() {
  const { member } = useSite();
  return (
    <header className="site-header">
      <Link to="/" className="brand">
        <Logo /> Coursefolio
      </Link>
      <nav aria-label="Main">
        {member ? (
          <>
            <NavLink to="/project/create">Create Project</NavLink>
            <NavLink to="/account">{member.username}</NavLink>
            <Form method="post" action="/logout">
              <button type="submit">Logout</button>
            </Form>
          </>
        ) : (
          <NavLink to="/login">Login</NavLink>
        )}
      </nav>
    </header>
  );
}
