import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import type { Designer } from "~/domain/portfolios/views";
import { useKeptFocus } from "~/ui/use-kept-focus";
import { lookOf } from "../portfolios/look";
import { SiteHeader } from "./header";
import { ImpersonationBanner } from "./impersonation-banner";
import { SiteNotice } from "./site-notice";
import { useSite } from "./use-site";

interface PageProps {
  width?: "narrow" | "text" | "wide" | "full";
  /** On the pages that are a designer's own. */
  designer?: Pick<Designer, "theme" | "look">;
  header?: ReactNode;
  /** For a list with buttons, whose rows a message above it would push out from under the pointer. */
  floatsNotices?: boolean;
  children: ReactNode;
}

export function Page({ width = "wide", designer, header, floatsNotices, children }: PageProps) {
  useKeptFocus();
  const { home, member, linksToSite } = useSite();
  const isBare = Boolean(home && designer && !member);
  const look = designer ?? (linksToSite ? undefined : home);
  return (
    <div className="site" {...(look && lookOf(look))}>
      <a className="skip-link" href="#main">
        Skip to content
      </a>
      <ImpersonationBanner />
      {header === undefined ? !isBare && <SiteHeader isQuiet={Boolean(designer)} /> : header}
      <main id="main" className={`page ${width}`}>
        <SiteNotice floats={floatsNotices} />
        {children}
      </main>
      <footer className="site-footer">
        <p>{designer || home ? "Hosted with Coursefolio" : "Coursefolio: portfolios for instructional designers"}</p>
        {linksToSite && (
          <nav aria-label="Footer">
            {!designer && !home && <Link to="/examples">Examples</Link>}
            {!designer && <Link to="/guide">Guide</Link>}
            {!designer && <Link to="/contact">Contact</Link>}
            {designer && !home && header !== null && <Link to="/contact">Report a problem with this site</Link>}
            {isBare && header !== null && <Link to="/login">Login</Link>}
            {!designer && <a href="/licences.txt">Licences</a>}
          </nav>
        )}
      </footer>
    </div>
  );
}
