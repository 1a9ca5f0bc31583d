import { Check } from "lucide-react";
import { FILTERS, type SearchQuery, searchPath } from "~/domain/search/query";
import { Anchor } from "~/ui/anchor";

type ListName = "tags" | "tools" | "years";

const HEADINGS: Record<ListName, string> = { tags: "Tag", tools: "Tool", years: "Year" };
const SHOWN_AT_FIRST = 8;

/** Each chip is a link to the search with that value switched, so all of the state stays in the URL. */
export function Filters({ query, options }: { query: SearchQuery; options: Record<ListName, string[]> }) {
  const isFiltered = query.filter !== "all" || query.tags.length + query.tools.length + query.years.length > 0;
  return (
    <aside id="filters" className="filters" aria-labelledby="filter-by">
      <h2 id="filter-by">Filter By</h2>
      <div className="chips">
        {Object.entries(FILTERS).map(([filter, label]) =>
          chip(label, query.filter === filter, { ...query, filter: filter as SearchQuery["filter"], page: 1 }),
        )}
      </div>
      {(["tags", "tools", "years"] as const).map((list) => (
        <ChipList key={list} list={list} query={query} options={options[list]} />
      ))}
      {isFiltered && (
        <Anchor
          to={searchPath({ ...query, filter: "all", tags: [], tools: [], years: [], page: 1 })}
          className="button"
          preventScrollReset
        >
          Clear filters
        </Anchor>
      )}
    </aside>
  );
}

function ChipList({ list, query, options }: { list: ListName; query: SearchQuery; options: string[] }) {
  const chosen = query[list];
  const first = [...new Set([...options.slice(0, SHOWN_AT_FIRST), ...chosen])];
  const rest = options.filter((option) => !first.includes(option));
  const switching = (value: string) => {
    const on = chosen.includes(value);
    return chip(value, on, {
      ...query,
      [list]: on ? chosen.filter((other) => other !== value) : [...chosen, value],
      page: 1,
    });
  };
  if (first.length === 0) return null;
  return (
    <div>
      <h3>{HEADINGS[list]}</h3>
      <div className="chips">{first.map(switching)}</div>
      {rest.length > 0 && (
        <details className="disclosure">
          <summary>More {list}</summary>
          <div className="chips">{rest.map(switching)}</div>
        </details>
      )}
    </div>
  );
}

/** A function and not a component, which for so many costs the server less. */
function chip(label: string, on: boolean, to: SearchQuery) {
  return (
    <Anchor
      key={label}
      to={searchPath(to)}
      className="chip"
      aria-current={on || undefined}
      rel="nofollow"
      preventScrollReset
    >
      {on && <Check aria-hidden />}
      {label}
    </Anchor>
  );
}
