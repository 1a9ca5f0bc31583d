import { Link } from "@remix-run/react";
import { portfolioPath } from "~/domain/portfolios/views";
import type { ProjectCard } from "~/domain/projects/views";

export function ReadOnlyHeader({ project }: { project: ProjectCard }) {
  return (
    <header className="site-header">
      <p className="header-title" dir="auto">
        {project.title}
      </p>
      <nav aria-label="Main">
        <Link to={`${portfolioPath(project.author)}#about`}>About Me</Link>
        <Link to="/search">Back to Search</Link>
      </nav>
    </header>
  );
}
