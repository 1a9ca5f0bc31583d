import { Link } from "@remix-run/react";
import type { ReactNode } from "react";

export function Empty({
  heading,
  action,
  to,
  children,
}: {
  heading?: string;
  action?: string;
  to?: string;
  children: ReactNode;
}) {
  return (
    <div className="empty">
      {heading && <h3>{heading}</h3>}
      <p>{children}</p>
      {action && to && (
        <Link to={to} className="button primary">
          {action}
        </Link>
      )}
    </div>
  );
}
