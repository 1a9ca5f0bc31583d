import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { FilterPaths } from "~/components/portfolios/filter-links";
import { lookOf } from "~/components/portfolios/look";
import { PortfolioView } from "~/components/portfolios/portfolio";
import { CaseStudy, ProjectHeader } from "~/components/projects/case-study";
import { ProjectEnd } from "~/components/projects/project-end";
import { tourOf } from "~/components/tours/tour";
import type { Filter } from "~/domain/portfolios/filtering";
import { iconOf } from "~/domain/portfolios/icon";
import type { Designer, Portfolio } from "~/domain/portfolios/views";
import type { ProjectCard, ProjectView } from "~/domain/projects/views";
import { PlainLinks } from "~/ui/anchor";
import { StackedTabs } from "~/ui/tabs";
import { type Playing, StaticPlayer } from "./player";

/** What all of a site's pages share. */
export interface Site {
  designer: Designer;
  /** The page for a filter, if it has one. */
  pathOf(filter: Filter): string | undefined;
}

export function portfolioPage(site: Site, portfolio: Portfolio): string {
  const title = [portfolio.name, portfolio.title].filter(Boolean).join(" · ");
  return page(site, { title, description: portfolio.bio }, <PortfolioView portfolio={portfolio} />);
}

export function projectPage(
  site: Site,
  project: ProjectView,
  playing: Playing | undefined,
  next: ProjectCard | null,
): string {
  const { designer } = site;
  return page(
    site,
    { title: `${project.title} · ${designer.name}`, description: project.summary },
    <>
      <ProjectHeader project={project} designer={designer} />
      {project.details && (
        <CaseStudy
          project={project}
          designer={designer}
          details={project.details}
          player={
            playing && <StaticPlayer project={project} tour={tourOf(project.details, designer)} playing={playing} />
          }
        />
      )}
      <ProjectEnd designer={designer} next={next} />
    </>,
  );
}

function page(
  { designer, pathOf }: Site,
  { title, description }: { title: string; description: string },
  body: ReactNode,
): string {
  const markup = renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <meta name="description" content={description.slice(0, 200).toWellFormed()} />
        <meta property="og:title" content={title} />
        {designer.isOutOfSearch && <meta name="robots" content="noindex" />}
        <link rel="icon" href={iconOf(designer)} />
        <link rel="stylesheet" href="assets/site.css" />
        <script defer src="assets/site.js" />
      </head>
      <body>
        <div className="site" {...lookOf(designer)}>
          <main className="page wide">
            <PlainLinks.Provider value={true}>
              <StackedTabs.Provider value={true}>
                <FilterPaths.Provider value={(_, filter) => pathOf(filter)}>{body}</FilterPaths.Provider>
              </StackedTabs.Provider>
            </PlainLinks.Provider>
          </main>
        </div>
      </body>
    </html>,
  );
  return `<!doctype html>${markup}`;
}
