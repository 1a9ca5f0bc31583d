import { isRouteErrorResponse, Link, useLocation } from "@remix-run/react";
import { causeOf, loadFailure } from "./failures";
import { Page } from "./page";

interface Explanation {
  heading: string;
  advice: string;
  /** The fault may be passing, so trying again is worth offering. */
  canRetry?: boolean;
}

export function explain(error: unknown, pathname: string): Explanation {
  if (!isRouteErrorResponse(error) || (error.status >= 500 && !error.data?.title)) {
    return {
      heading: "Something went wrong",
      advice: `${loadFailure(error, pathname)} ${causeOf(error)}`,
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
  const isSearch = canRetry && new URLSearchParams(search).has("q");
  return (
    <Page width="text" header={/^\/[sr]\//.test(pathname) ? null : undefined}>
      <div className="statement">
        <h1>{heading}</h1>
        <p className="lead" role={canRetry ? "alert" : undefined}>
          {advice}
        </p>
        {isSearch && <SearchAgain />}
        <div className="actions">
          {canRetry && !isSearch && (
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

/** Keeps what was typed in a search or a filter that failed. It loads a whole page, which needs nothing of this one. */
function SearchAgain() {
  const { pathname, search } = useLocation();
  const { q, ...others } = Object.fromEntries(new URLSearchParams(search));
  return (
    <form action={pathname} className="search-box">
      <input type="search" name="q" defaultValue={q} aria-label="Search" />
      {Object.entries(others).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <button type="submit" className="button">
        Try Again
      </button>
    </form>
  );
}
