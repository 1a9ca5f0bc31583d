import { Link } from "@remix-run/react";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { type ProjectCard, projectPath } from "~/domain/projects/views";
import { Cover } from "./cover";

export function Card({ project, children }: { project: ProjectCard; children?: ReactNode }) {
  return (
    <article className="card">
      <Cover seed={project.id} title={project.title} picture={project.cover} sizes="(min-width: 48rem) 34rem, 100vw" />
      <div className="card-body">
        <h3 dir="auto">
          <Link to={projectPath(project)}>{project.title}</Link>
        </h3>
        {project.isProtected && <ProtectedBadge />}
        {project.summary && <p className="card-summary">{project.summary}</p>}
        {children}
      </div>
    </article>
  );
}

export function ProtectedBadge() {
  return (
    <span className="badge">
      <Lock aria-hidden /> Protected
    </span>
  );
}
