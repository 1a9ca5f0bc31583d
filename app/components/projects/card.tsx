import { EyeOff, Lock, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import type { ProjectCard } from "~/domain/projects/views";
import { Anchor } from "~/ui/anchor";
import { TagList } from "~/ui/tag-list";
import { Cover } from "./cover";

interface CardProps {
  project: ProjectCard;
  to?: string;
  withAuthor?: boolean;
  eager?: boolean;
  children?: ReactNode;
}

export function Card({ project, to = project.path, withAuthor, eager, children }: CardProps) {
  const byline = [withAuthor && `By ${project.author.name}`, project.year].filter(Boolean).join(" · ");
  return (
    <article className="card" data-lead={project.isLead || undefined}>
      <Cover
        palette={project.palette}
        title={project.title}
        picture={project.cover}
        sizes="(min-width: 48rem) 34rem, 100vw"
        eager={eager}
      />
      <div className="card-body">
        <h3 dir="auto">
          <Anchor to={to}>{project.title}</Anchor>
        </h3>
        <Badges project={project} />
        {project.summary && (
          <p className="card-summary" dir="auto">
            {project.summary}
          </p>
        )}
        {byline && <p className="hint">{byline}</p>}
        <TagList names={project.tags} max={3} label="Tags" />
        {children}
      </div>
    </article>
  );
}

export function Badges({
  project: { isProtected, isHidden, visibility },
}: {
  project: Pick<ProjectCard, "isProtected" | "isHidden" | "visibility">;
}) {
  if (!isProtected && !isHidden && visibility === "public") return null;
  return (
    <p className="badges">
      {isProtected && (
        <span className="badge">
          <Lock aria-hidden /> Protected
        </span>
      )}
      {isHidden && (
        <span className="badge">
          <EyeOff aria-hidden /> Hidden by an admin
        </span>
      )}
      {visibility !== "public" && (
        <span className="badge">
          {visibility === "draft" ? <PencilLine aria-hidden /> : <EyeOff aria-hidden />}
          {visibility === "draft" ? "Draft" : "Unlisted"}
        </span>
      )}
    </p>
  );
}
