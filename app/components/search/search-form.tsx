import { useNavigate, useNavigation } from "@remix-run/react";
import { Search } from "lucide-react";
import type { FormEvent } from "react";
import { readSearchQuery, type SearchQuery, searchParameters, searchPath } from "~/domain/search/query";
import { SearchInput } from "~/ui/search-input";

/** The filters' chips are this form's buttons too, which is how they take what is in the box. */
export const SEARCH_FORM = "search-form";

export function useIsSearching(): boolean {
  return useNavigation().location?.pathname === "/search";
}

export function SearchForm({ query }: { query: SearchQuery }) {
  const navigate = useNavigate();

  function search(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const params = new URLSearchParams([...new FormData(event.currentTarget)] as string[][]);
    const button = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement | null;
    if (button?.name) params.set(button.name, button.value);
    navigate(searchPath(readSearchQuery(params)), { preventScrollReset: true });
  }

  return (
    <search>
      <form id={SEARCH_FORM} action="/search" className="search-box" onSubmit={search}>
        <SearchInput text={query.q} aria-label="Search projects and designers" placeholder="Topic, tool or name" />
        {searchParameters({ ...query, q: "", page: 1 }).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <button type="submit" className="button primary">
          <Search aria-hidden /> Search
        </button>
      </form>
    </search>
  );
}
