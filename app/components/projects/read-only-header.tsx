import { Link, useLocation } from "@remix-run/react";
import { portfolioPath } from "~/domain/portfolios/views";
import type { ProjectCard } from "~/domain/projects/views";
import { wayBack } from "~/domain/search/way-back";

export function ReadOnlyHeader({ project }: { project: ProjectCard }) {
  const { search } = useLocation();
  return (
    <header className="site-header">
      <p className="header-title" dir="auto">
        {project.title}
      </p>
      <nav aria-label="Main">
        <Link to={`${portfolioPath(project.author)}#about`}>About Me</Link>
        <Link to={wayBack(search)}>Back to Search</Link>
      </nav>
    </header>
  );
}
