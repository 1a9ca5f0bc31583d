import { useNavigation } from "@remix-run/react";
import { LoaderCircle } from "lucide-react";
import { projectPath } from "~/domain/projects/views";
import { PAGE_SIZE, type SearchQuery, searchPath } from "~/domain/search/query";
import type { SearchResults } from "~/domain/search/searching.server";
import { Empty } from "~/ui/empty";
import { Pager } from "~/ui/pager";
import { Byline } from "../portfolios/byline";
import { Card } from "../projects/card";
import { useSite } from "../site/use-site";

export function Results({ query, results }: { query: SearchQuery; results: SearchResults }) {
  const { projects, designers, total, totalIsFloor, hasNextPage } = results;
  const mode = useSite().member ? "" : "?mode=readonly";
  const loading = useNavigation().location?.pathname === "/search";
  const counted = `${totalIsFloor ? "More than " : ""}${total.toLocaleString("en-US")} ${total === 1 ? "project" : "projects"}`;
  return (
    <div className="results" aria-busy={loading}>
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
          {counted} {loading && <LoaderCircle className="spinner" role="img" aria-label="Loading" />}
        </h2>
        <a href="#filters" className="button to-filters">
          Filters
        </a>
      </div>
      {projects.length === 0 && (
        <Empty heading="No results found">Try adjusting your search criteria or filters.</Empty>
      )}
      <div className="cards">
        {projects.map((project, index) => (
          <Card key={project.id} project={project} to={projectPath(project) + mode} eager={index < 2} withAuthor />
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
