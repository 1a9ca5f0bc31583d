import type { MetaFunction } from "@remix-run/node";
import { NavLink, Outlet } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { forAdmins } from "~/http/audience.server";

const SECTIONS = {
  "": "Dashboard",
  "/users": "User Management",
  "/content": "Content Management",
  "/projects": "Projects",
  "/backups": "Backups",
  "/domains": "Domains",
  "/settings": "Settings",
  "/log": "Log",
};

export const loader = forAdmins(() => null);

export const meta: MetaFunction = ({ location, matches }) => {
  const [, section = "Dashboard"] =
    Object.entries(SECTIONS).findLast(([path]) => location.pathname.startsWith(`/admin${path}`)) ?? [];
  return pageTitle(matches, `${section} · Admin`);
};

export default function Admin() {
  return (
    <Page floatsNotices>
      <div className="admin">
        <nav aria-label="Admin">
          {Object.entries(SECTIONS).map(([path, label]) => (
            <NavLink key={path} to={`/admin${path}`} end={path === ""}>
              {label}
            </NavLink>
          ))}
        </nav>
        <div className="stack">
          <Outlet />
        </div>
      </div>
    </Page>
  );
}
