import { Check } from "lucide-react";
import { useState } from "react";
import {
  CHANGE,
  countFilters,
  FILTERS,
  type FilterOptions,
  LISTS,
  type ListName,
  type SearchQuery,
  SHOWN_AT_FIRST,
} from "~/domain/search/query";
import { SEARCH_FORM, useIsSearching } from "./search-form";

const HEADINGS: Record<ListName, string> = { tags: "Tag", tools: "Tool", years: "Year" };
const CHANGES_SEARCH = { type: "submit", form: SEARCH_FORM, name: CHANGE } as const;

interface FiltersProps {
  query: SearchQuery;
  options: Record<ListName, FilterOptions>;
  /** How many projects were found, in words. */
  found: string;
}

export function Filters({ query, options, found }: FiltersProps) {
  const isSearching = useIsSearching();
  return (
    <aside id="filters" className="filters" aria-labelledby="filter-by" data-returns-to="filter-by">
      <div className="heading-row">
        <h2 id="filter-by">Filter By</h2>
        <p className="hint" role="status">
          {isSearching && "Loading filters..."}
        </p>
      </div>
      <div className="chips">
        {Object.entries(FILTERS).map(([filter, label]) => chip(label, query.filter === filter, `filter:${filter}`))}
      </div>
      {LISTS.map((list) => (
        <ChipList key={list} list={list} query={query} options={options[list]} />
      ))}
      <div className="actions filter-actions">
        <a href="#results" className="button primary to-results">
          Show {found.toLowerCase()}
        </a>
        {countFilters(query) > 0 && (
          <button {...CHANGES_SEARCH} value="clear" className="button">
            Clear filters
          </button>
        )}
      </div>
    </aside>
  );
}

function ChipList({ list, query, options }: { list: ListName; query: SearchQuery; options: FilterOptions }) {
  const { values, hasMore } = options;
  const chosen = query[list];
  const isInFull = query.all.includes(list);
  const first = [...values.slice(0, SHOWN_AT_FIRST), ...chosen.filter((value) => !values.includes(value))];
  const rest = values.slice(SHOWN_AT_FIRST);

  // It opens to show a choice, and never closes by itself, which would hide the chip that has the focus.
  const mustOpen = isInFull || rest.some((value) => chosen.includes(value));
  const [hasOpened, setHasOpened] = useState(mustOpen);
  if (mustOpen && !hasOpened) setHasOpened(true);

  const toggle = (value: string) => chip(value, chosen.includes(value), `${list}:${value}`);
  if (first.length === 0) return null;
  return (
    <div>
      <h3>{HEADINGS[list]}</h3>
      <div className="chips">{first.map(toggle)}</div>
      {rest.length > 0 && (
        <details className="disclosure" open={hasOpened}>
          <summary>More {list}</summary>
          <div className="chips">{rest.map(toggle)}</div>
          {hasMore && isInFull && <p className="hint">These are the most used. Search for any other by its name.</p>}
          {(hasMore || isInFull) && (
            <button {...CHANGES_SEARCH} value={`all:${list}`} className="link">
              Show {isInFull ? "fewer" : "all"} {list}
            </button>
          )}
        </details>
      )}
    </div>
  );
}

/** A function and not a component, which for so many costs the server less. */
function chip(label: string, on: boolean, change: string) {
  return (
    <button key={label} {...CHANGES_SEARCH} value={change} className={on ? "chip chosen" : "chip"} aria-pressed={on}>
      {on && <Check aria-hidden />}
      {label}
    </button>
  );
}
