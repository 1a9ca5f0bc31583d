import { type MetaFunction, redirect } from "@remix-run/node";
import { isRouteErrorResponse, useLoaderData, useRouteError } from "@remix-run/react";
import { useMemo } from "react";
import { Filters } from "~/components/search/filters";
import { projectsFound, Results } from "~/components/search/results";
import { SearchForm } from "~/components/search/search-form";
import { ErrorPage, explain } from "~/components/site/error-page";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { CHANGE, readSearchQuery, searchPath } from "~/domain/search/query";
import type { SearchResults } from "~/domain/search/searching.server";
import { searchWithFilters } from "~/domain/search/searching.server";
import { truncationNotice } from "~/domain/search-index/words";
import { forAnyone } from "~/http/audience.server";

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageTitle(matches, data?.query.q ? `${data.query.q} · Search` : "Search");

export const loader = forAnyone(({ viewer, url }) => {
  const asked = readSearchQuery(url.searchParams);
  if (url.searchParams.has(CHANGE)) throw redirect(searchPath(asked));
  const { query, results, options } = searchWithFilters(viewer, asked);
  // Remix writes out loader data value by value, in script. As one string, twenty cards cost a fraction of that.
  return {
    query,
    notice: truncationNotice(query.q),
    results: JSON.stringify(results),
    options,
  };
});

export default function Search() {
  const { query, notice, options, results: json } = useLoaderData<typeof loader>();
  const results: SearchResults = useMemo(() => JSON.parse(json), [json]);
  return (
    <Page>
      <h1>Search Portfolios</h1>
      <SearchForm query={query} />
      {notice && <p className="hint">{notice}</p>}
      <div className="search-layout">
        <Results query={query} results={results} />
        <Filters query={query} options={options} found={projectsFound(results)} />
      </div>
    </Page>
  );
}

export function ErrorBoundary() {
  const error = useRouteError();
  if (isRouteErrorResponse(error) && [404, 405].includes(error.status))
    return <ErrorPage {...explain(error, "/search")} />;
  return <ErrorPage heading="Search Portfolios" advice="Failed to load search results. Please try again." canRetry />;
}
