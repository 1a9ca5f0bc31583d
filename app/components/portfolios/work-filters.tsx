import { useContext } from "react";
import { type Filter, type FilterName, KIND_NAMES } from "~/domain/portfolios/filtering";
import type { Portfolio } from "~/domain/portfolios/views";
import { Anchor } from "~/ui/anchor";
import { FilterPaths } from "./filter-links";

/** Fewer than this can be taken in at a glance. */
const MIN_PROJECTS = 6;

export function WorkFilters({ portfolio }: { portfolio: Portfolio }) {
  const pathTo = useContext(FilterPaths);
  const { chosen = {}, total = 0, kinds = [], tools = [] } = portfolio.filtering ?? {};
  const isFiltered = Object.keys(chosen).length > 0;
  if (total < MIN_PROJECTS && !isFiltered) return null;

  const chip = (text: string, filter: Filter, isCurrent: boolean) => {
    const to = pathTo(portfolio, filter);
    return (
      to && (
        <Anchor key={to} to={to} className="chip" rel="nofollow" aria-current={isCurrent || undefined}>
          {text}
        </Anchor>
      )
    );
  };
  const chips = (name: FilterName, offered: string[]) => {
    const isChosen = (value: string): boolean => value.toLowerCase() === chosen[name]?.toLowerCase();
    const values = total < MIN_PROJECTS ? [] : offered;
    return [...(chosen[name] && !values.some(isChosen) ? [chosen[name]] : []), ...values].map((value) =>
      chip(
        name === "kind" && Object.hasOwn(KIND_NAMES, value) ? (KIND_NAMES[value] ?? "") : value,
        { [name]: value },
        isChosen(value),
      ),
    );
  };
  return (
    <nav className="work-filters" aria-label="Filter the projects">
      {chip(`All ${total}`, {}, !isFiltered)}
      {chips("tag", [])}
      {chips("kind", kinds)}
      {chips("tool", tools)}
    </nav>
  );
}
