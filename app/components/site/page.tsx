import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import type { Theme } from "~/domain/portfolios/themes";
import { useKeptFocus } from "~/ui/use-kept-focus";
import { SiteHeader } from "./header";
import { ImpersonationBanner } from "./impersonation-banner";
import { SiteNotice } from "./site-notice";

interface PageProps {
  width?: "narrow" | "text" | "wide" | "full";
  /** A designer's theme, on the pages that are theirs. */
  theme?: Theme;
  header?: ReactNode;
  /** For a list with buttons, whose rows a message above it would push out from under the pointer. */
  floatsNotices?: boolean;
  children: ReactNode;
}

export function Page({ width = "wide", theme, header = <SiteHeader />, floatsNotices, children }: PageProps) {
  useKeptFocus();
  return (
    <div className="site" data-theme={theme}>
      <a className="skip-link" href="#main">
        Skip to content
      </a>
      <ImpersonationBanner />
      {header}
      <main id="main" className={`page ${width}`}>
        <SiteNotice floats={floatsNotices} />
        {children}
      </main>
      <footer className="site-footer">
        <p>{theme ? "Hosted with Coursefolio" : "Coursefolio: portfolios for instructional designers"}</p>
        <nav aria-label="Footer">
          {!theme && <Link to="/examples">Examples</Link>}
          <Link to="/contact">Contact</Link>
          {!theme && <a href="/licences.txt">Licences</a>}
        </nav>
      </footer>
    </div>
  );
}
