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
  const message = typeof error.data === "string" && !error.data.startsWith("Error:") ? error.data : "";
  if (error.status === 404 || (error.status === 410 && message.includes("\n"))) {
    const [heading, advice = "The link may be mistyped, or what it led to may have been removed."] =
      message.split("\n");
    return { heading: heading || "Page Not Found", advice };
  }
  if (error.status === 403) {
    return {
      heading: "Access Denied.",
      advice: message.replace(/^Access Denied\.\s*/, "") || "Your account cannot open this page.",
    };
  }
  return { heading: "That did not work", advice: message || "This page cannot take that request." };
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
