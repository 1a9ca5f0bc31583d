import { createContext, useContext } from "react";
import type { Filter, FilterName } from "~/domain/portfolios/filtering";
import type { Designer } from "~/domain/portfolios/views";
import { Anchor } from "~/ui/anchor";

type FilterPath = (designer: Designer, filter: Filter) => string | undefined;

/** The address of a designer's work, narrowed. An exported site has a page for each, or for a rare one none. */
export const FilterPaths = createContext<FilterPath>(({ path }, filter) => {
  const query = String(new URLSearchParams(filter));
  return `${path}${query && (path.includes("?") ? "&" : "?")}${query}#projects`;
});

/** Tags or tools, each leading to more of that designer's work. */
export function FilterLinks({
  designer,
  name,
  values,
  label,
}: {
  designer: Designer;
  name: FilterName;
  values: string[];
  label: string;
}) {
  const pathTo = useContext(FilterPaths);
  if (values.length === 0) return null;
  return (
    <ul className="tag-list" aria-label={label}>
      {values.map((value) => {
        const to = pathTo(designer, { [name]: value });
        return (
          <li key={value}>
            {to ? (
              <Anchor to={to} rel="nofollow">
                {value}
              </Anchor>
            ) : (
              value
            )}
          </li>
        );
      })}
    </ul>
  );
}
