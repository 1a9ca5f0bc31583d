import { ArrowUpRight } from "lucide-react";
import type { Designer } from "~/domain/portfolios/views";
import { PROJECT_KINDS } from "~/domain/projects/process";
import type { ProjectCard, ProjectDetails, Result } from "~/domain/projects/views";
import { FilterLinks } from "../portfolios/filter-links";

/** What a hiring manager asks first: what this person did, and what came of it. */
export function RoleAndResult({ role, result }: { role?: string; result: Result | null | undefined }) {
  if (!role && !result) return null;
  return (
    <dl className="role-and-result">
      {role && (
        <div>
          <dt>Role</dt>
          <dd dir="auto">{role}</dd>
        </div>
      )}
      {result && (
        <div>
          <dt>{result.isProjected ? "Projected result" : "Result"}</dt>
          <dd dir="auto">
            {result.figure && <strong data-long={result.figure.length > 14 || undefined}>{result.figure}</strong>}{" "}
            {result.label}
          </dd>
        </div>
      )}
    </dl>
  );
}

export function Facts({
  project,
  details,
  designer,
}: {
  project: ProjectCard;
  details: ProjectDetails;
  designer: Designer;
}) {
  const link = details.url && (
    <a href={details.url} rel="nofollow ugc noopener" target="_blank">
      {new URL(details.url).hostname.replace(/^www\./, "")} <ArrowUpRight aria-hidden />
    </a>
  );
  const facts = Object.entries({
    Audience: details.audience,
    Client: details.client,
    Year: project.year,
    Kind: details.kind && PROJECT_KINDS[details.kind],
    Tools: details.tools.length > 0 && (
      <FilterLinks designer={designer} name="tool" values={details.tools} label="Tools" />
    ),
    Link: link,
  }).filter(([, value]) => value);
  if (facts.length === 0) return null;
  return (
    <dl className="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd dir="auto">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
