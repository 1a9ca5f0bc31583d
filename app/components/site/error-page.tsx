import { isRouteErrorResponse, Link } from "@remix-run/react";
import { Page } from "./page";

interface Explanation {
  heading: string;
  advice: string;
}

export function explain(error: unknown): Explanation {
  if (!isRouteErrorResponse(error) || error.status === 500) {
    return { heading: "Something went wrong", advice: "An unexpected error occurred. Try again in a moment." };
  }
  const message = typeof error.data === "string" && !error.data.startsWith("Error:") ? error.data : "";
  if (error.status === 404) {
    return {
      heading: message || "Page Not Found",
      advice: "The link may be mistyped, or what it led to may have been removed.",
    };
  }
  if (error.status === 403) {
    return {
      heading: "Access Denied.",
      advice: message.replace(/^Access Denied\.\s*/, "") || "Your account cannot open this page.",
    };
  }
  return { heading: "That did not work", advice: message || "This page cannot take that request." };
}

export function ErrorPage({ error }: { error: unknown }) {
  const { heading, advice } = explain(error);
  return (
    <Page width="text">
      <div className="statement">
        <h1>{heading}</h1>
        <p className="lead">{advice}</p>
        <Link to="/" className="button primary">
          Return to Home
        </Link>
      </div>
    </Page>
  );
}
