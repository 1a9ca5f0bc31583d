import { LoaderCircle } from "lucide-react";
import { projectPath } from "~/domain/projects/views";
import { countFilters, PAGE_SIZE, type SearchQuery, searchPath, searchString } from "~/domain/search/query";
import type { SearchResults } from "~/domain/search/searching.server";
import { withWayBack } from "~/domain/search/way-back";
import { Empty } from "~/ui/empty";
import { Pager } from "~/ui/pager";
import { Byline } from "../portfolios/byline";
import { Card } from "../projects/card";
import { useSite } from "../site/use-site";
import { useIsSearching } from "./search-form";

export function projectsFound({ total, totalIsFloor }: SearchResults): string {
  return `${totalIsFloor ? "More than " : ""}${total.toLocaleString("en-US")} ${total === 1 ? "project" : "projects"}`;
}

export function Results({ query, results }: { query: SearchQuery; results: SearchResults }) {
  const { projects, designers, total, totalIsFloor, hasNextPage } = results;
  const { member } = useSite();
  const loading = useIsSearching();
  const search = searchString(query);
  const chosen = countFilters(query);
  return (
    <div id="results" className="results" aria-busy={loading}>
      {designers.length > 0 && (
        <section className="stack">
          <h2>Designers</h2>
          <div className="designers">
            {designers.map((designer) => (
              <Byline key={designer.id} designer={designer} />
            ))}
          </div>
        </section>
      )}
      <div className="heading-row">
        <h2 aria-live="polite">
          {projectsFound(results)} {loading && <LoaderCircle className="spinner" role="img" aria-label="Loading" />}
        </h2>
        <a href="#filters" className="button to-filters">
          {chosen > 0 ? `Filters (${chosen})` : "Filters"}
        </a>
      </div>
      {projects.length === 0 && (
        <Empty heading="No results found">Try adjusting your search criteria or filters.</Empty>
      )}
      <div className="cards">
        {projects.map((project, index) => (
          <Card
            key={project.id}
            project={project}
            to={member ? projectPath(project) : withWayBack(`${projectPath(project)}?mode=readonly`, search)}
            authorPath={withWayBack(`/user/${project.author.id}`, search)}
            eager={index < 2}
          />
        ))}
      </div>
      <Pager
        page={query.page}
        pages={totalIsFloor ? undefined : Math.ceil(total / PAGE_SIZE)}
        hasNext={hasNextPage}
        pathTo={(page) => searchPath({ ...query, page })}
      />
    </div>
  );
}
