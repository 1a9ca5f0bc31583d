import { Link } from "@remix-run/react";
import { type Designer, dashboardPath } from "~/domain/portfolios/views";

export function PreviewHeader({ designer }: { designer: Designer }) {
  return (
    <header className="site-header strip" data-quiet>
      <p>This is what a visitor sees.</p>
      <nav aria-label="Main">
        <Link to={dashboardPath(designer)}>Back to editing</Link>
      </nav>
    </header>
  );
}
