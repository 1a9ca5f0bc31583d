import { Form, Link, NavLink, useLocation } from "@remix-run/react";
import { Menu } from "lucide-react";
import { dashboardPath, portfolioPath } from "~/domain/portfolios/views";
import { forgetAllDrafts } from "~/ui/drafts";
import { Logo } from "./logo";
import { useSite } from "./use-site";

/** On a phone a member's links fold into a popover, which needs no script. React 18 does not know these attributes. */
const MENU = { id: "site-menu", popover: "auto" };
const OPENS_MENU = { popovertarget: "site-menu" };

/** It is quiet on a designer's pages. On a one-person site it bears their name, and leads to nobody else. */
export function SiteHeader({ isQuiet }: { isQuiet?: boolean }) {
  const { member, siteName, signUpIsOpen, home, linksToSite } = useSite();
  const { key, pathname, search } = useLocation();
  const comesBack = /^\/(project|portfolio|user|search)\b/.test(pathname);
  return (
    <header className="site-header" data-quiet={isQuiet || undefined}>
      <Link to="/" className="brand">
        {!home && <Logo />} {home?.name ?? siteName}
      </Link>
      {member && (
        <button type="button" className="button quiet menu-button" {...OPENS_MENU}>
          <Menu aria-hidden /> Menu
        </button>
      )}
      {linksToSite && (
        <nav key={key} aria-label="Main" {...(member && (MENU as object))}>
          {!home && <NavLink to="/search">Search</NavLink>}
          {!home && <NavLink to="/explore">Explore</NavLink>}
          {member ? (
            <>
              <NavLink to={portfolioPath(member)}>Dashboard</NavLink>
              <NavLink to="/project/create">Create Project</NavLink>
              <NavLink to={dashboardPath(member)}>Edit Portfolio</NavLink>
              {member.unread > 0 && <Link to="/account/inbox">Inbox ({member.unread})</Link>}
              {member.newInReviews > 0 && <Link to="/account/reviews">Reviews ({member.newInReviews})</Link>}
              {member.isAdmin && <NavLink to="/admin">Admin</NavLink>}
              <NavLink to="/account">{member.username}</NavLink>
              <Form method="post" action="/logout" onSubmit={forgetAllDrafts}>
                <button type="submit">Logout</button>
              </Form>
            </>
          ) : (
            <NavLink to={comesBack ? `/login?${new URLSearchParams({ next: pathname + search })}` : "/login"}>
              Login
            </NavLink>
          )}
          {!member && signUpIsOpen && pathname === "/" && (
            <Link to="/register" className="button primary">
              Sign Up Free
            </Link>
          )}
        </nav>
      )}
    </header>
  );
}
