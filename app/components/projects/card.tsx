import { EyeOff, Lock, LockOpen, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import type { ProjectCard } from "~/domain/projects/views";
import { Anchor } from "~/ui/anchor";
import { TagList } from "~/ui/tag-list";
import { Cover } from "./cover";

interface CardProps {
  project: ProjectCard;
  to?: string;
  /** Names the author, with a link to here. */
  authorPath?: string;
  eager?: boolean;
  children?: ReactNode;
}

export function Card({ project, to = project.path, authorPath, eager, children }: CardProps) {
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
        {authorPath ? (
          <p className="hint">
            <Anchor to={authorPath} className="card-author">{`By ${project.author.name}`}</Anchor>
            {project.year && ` · ${project.year}`}
          </p>
        ) : (
          project.year && <p className="hint">{project.year}</p>
        )}
        <TagList names={project.tags} max={3} label="Tags" />
        {children}
      </div>
    </article>
  );
}

export function Badges({
  project: { isProtected, wasProtected, isHidden, visibility },
}: {
  project: Pick<ProjectCard, "isProtected" | "wasProtected" | "isHidden" | "visibility">;
}) {
  if (!isProtected && !isHidden && visibility === "public") return null;
  return (
    <p className="badges">
      {isProtected && (
        <span className="badge">
          <Lock aria-hidden /> Protected
        </span>
      )}
      {wasProtected && (
        <span className="badge">
          <LockOpen aria-hidden /> Was protected: no password yet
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
