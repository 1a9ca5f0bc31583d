import { isRouteErrorResponse, Link, useLocation } from "@remix-run/react";
import { Page } from "./page";

interface Explanation {
  heading: string;
  advice: string;
  /** The fault may be passing, so trying again is worth offering. */
  canRetry?: boolean;
}

export function explain(error: unknown): Explanation {
  if (!isRouteErrorResponse(error) || error.status === 500) {
    return {
      heading: "Something went wrong",
      advice: "An unexpected error occurred. Try again in a moment.",
      canRetry: true,
    };
  }
  const { title, advice }: { title?: string; advice?: string } = Object(error.data);
  if (title && advice) return { heading: title, advice };
  if (error.status === 404) {
    return {
      heading: title ?? "Page Not Found",
      advice: "The link may be mistyped, or what it led to may have been removed.",
    };
  }
  if (error.status === 403) {
    const heading = "Access Denied.";
    return { heading, advice: title && title !== heading ? title : "Your account cannot open this page." };
  }
  return { heading: "That did not work", advice: title ?? "This page cannot take that request." };
}

export function ErrorPage({ heading, advice, canRetry }: Explanation) {
  const { pathname, search } = useLocation();
  return (
    <Page width="text">
      <div className="statement">
        <h1>{heading}</h1>
        <p className="lead">{advice}</p>
        <div className="actions">
          {canRetry && (
            <a href={pathname + search} className="button">
              Try Again
            </a>
          )}
          <Link to="/" className="button primary">
            Return to Home
          </Link>
        </div>
      </div>
    </Page>
  );
}
