import type { MetaFunction } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { Search as SearchIcon } from "lucide-react";
import { useMemo } from "react";
import { Filters } from "~/components/search/filters";
import { Results } from "~/components/search/results";
import { ErrorPage } from "~/components/site/error-page";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { readSearchQuery, searchParameters, yearOptions } from "~/domain/search/query";
import type { SearchResults } from "~/domain/search/searching.server";
import { searchWithFilters } from "~/domain/search/searching.server";
import { truncationNotice } from "~/domain/search-index/words";
import { forAnyone } from "~/http/audience.server";

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageTitle(matches, data?.query.q ? `${data.query.q} · Search` : "Search");

export const loader = forAnyone(({ viewer, url }) => {
  const query = readSearchQuery(url.searchParams);
  const { results, tags, tools } = searchWithFilters(viewer, query);
  // Remix writes out loader data value by value, in script. As one string, twenty cards cost a fraction of that.
  return {
    query,
    notice: truncationNotice(query.q),
    results: JSON.stringify(results),
    options: { tags, tools, years: yearOptions(new Date().getFullYear()) },
  };
});

export default function Search() {
  const { query, notice, options, results: json } = useLoaderData<typeof loader>();
  const results: SearchResults = useMemo(() => JSON.parse(json), [json]);
  return (
    <Page>
      <h1>Search Portfolios</h1>
      <search>
        <Form className="search-box">
          <input
            key={query.q}
            type="search"
            name="q"
            defaultValue={query.q}
            aria-label="Search projects and designers"
            placeholder="A topic, a tool or a name"
          />
          {searchParameters({ ...query, q: "", page: 1 }).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          <button type="submit" className="button primary">
            <SearchIcon aria-hidden /> Search
          </button>
        </Form>
      </search>
      {notice && <p className="hint">{notice}</p>}
      <div className="search-layout">
        <Results query={query} results={results} />
        <Filters query={query} options={options} />
      </div>
    </Page>
  );
}

export function ErrorBoundary() {
  return <ErrorPage heading="Search Portfolios" advice="Failed to load search results. Please try again." canRetry />;
}
