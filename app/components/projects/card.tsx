import { EyeOff, Lock, LockOpen, PencilLine, Play } from "lucide-react";
import type { ReactNode } from "react";
import { PIECES, PLAYING_PIECES } from "~/domain/projects/pieces";
import type { ProjectCard, Work } from "~/domain/projects/views";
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
  const { work, year } = project;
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
        {work && <WorkLine work={work} year={year} />}
        <Badges project={project} />
        {work?.result && (
          <p className="card-result" dir="auto">
            <strong>{work.result.figure}</strong> {work.result.label}
            {work.result.isProjected && " (projected)"}
          </p>
        )}
        {project.summary && (
          <p className="card-summary" dir="auto">
            {project.summary}
          </p>
        )}
        {authorPath ? (
          <p className="hint">
            <Anchor to={authorPath} className="card-author">{`By ${project.author.name}`}</Anchor>
            {year && ` · ${year}`}
          </p>
        ) : (
          !work && year && <p className="hint">{year}</p>
        )}
        <TagList names={project.tags} max={3} label="Tags" />
        {children}
      </div>
    </article>
  );
}

function WorkLine({ work: { piece, tools }, year }: { work: Work; year: number | null }) {
  return (
    <p className="card-kind">
      <strong>
        {PLAYING_PIECES.includes(piece) && <Play aria-label="Plays here:" role="img" />} {PIECES[piece]}
      </strong>
      {[tools[0], year]
        .filter(Boolean)
        .map((fact) => ` · ${fact}`)
        .join("")}
    </p>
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
