import { ExternalLink, Play } from "lucide-react";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { PortfolioView } from "~/components/portfolios/portfolio";
import { CaseStudy, ProjectHeader } from "~/components/projects/case-study";
import { ProjectCover } from "~/components/projects/cover";
import { MoreWork } from "~/components/projects/more-work";
import type { Designer, Portfolio } from "~/domain/portfolios/views";
import type { ProjectView } from "~/domain/projects/views";
import { PlainLinks } from "~/ui/anchor";
import { StackedTabs } from "~/ui/tabs";

/** Where a project's course plays: in the site itself, or back on the site that it was exported from, if that has an address. */
export type Playing = { stage: string; isFrameset: boolean } | { elsewhere: string | undefined };

export function portfolioPage(portfolio: Portfolio): string {
  const title = [portfolio.name, portfolio.title].filter(Boolean).join(" · ");
  return page({ title, description: portfolio.bio, designer: portfolio }, <PortfolioView portfolio={portfolio} />);
}

export function projectPage(project: ProjectView, designer: Designer, playing: Playing | undefined): string {
  return page(
    { title: `${project.title} · ${designer.name}`, description: project.summary, designer },
    <>
      <ProjectHeader project={project} designer={designer} />
      {project.details && (
        <CaseStudy
          project={project}
          details={project.details}
          player={playing && <StaticPlayer project={project} playing={playing} />}
        />
      )}
      <MoreWork designer={designer} />
    </>,
  );
}

function StaticPlayer({ project, playing }: { project: ProjectView; playing: Playing }) {
  return (
    <section className="player" aria-label="Course">
      <div className="player-screen">
        <ProjectCover project={project} />
        {"stage" in playing ? (
          <a className="play" href={playing.stage} data-frames={playing.isFrameset ? undefined : ""}>
            <Play aria-hidden /> Play course
          </a>
        ) : (
          playing.elsewhere && (
            <a className="play" href={playing.elsewhere}>
              <ExternalLink aria-hidden className="outline" /> Play on the original site
            </a>
          )
        )}
      </div>
      {"elsewhere" in playing && !playing.elsewhere && (
        <div className="player-bar">
          <p>This course needs a learning record store, so it does not play here.</p>
        </div>
      )}
      {"stage" in playing && (
        <div className="player-bar">
          <p>{project.details?.course?.tool}</p>
          <a className="button quiet" href={playing.stage} target="_blank" rel="noopener">
            <ExternalLink aria-hidden /> Open in its own tab
          </a>
        </div>
      )}
    </section>
  );
}

function page(
  { title, description, designer }: { title: string; description: string; designer: Designer },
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
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="assets/site.css" />
        <script defer src="assets/site.js" />
      </head>
      <body>
        <div className="site" data-theme={designer.theme}>
          <main className="page wide">
            <PlainLinks.Provider value={true}>
              <StackedTabs.Provider value={true}>{body}</StackedTabs.Provider>
            </PlainLinks.Provider>
          </main>
        </div>
      </body>
    </html>,
  );
  return `<!doctype html>${markup}`;
}
