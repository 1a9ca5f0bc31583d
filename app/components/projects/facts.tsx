import { ArrowUpRight } from "lucide-react";
import { PROJECT_KINDS } from "~/domain/projects/process";
import type { ProjectCard, ProjectDetails } from "~/domain/projects/views";

export function Facts({ project, details }: { project: ProjectCard; details: ProjectDetails }) {
  const link = details.url && (
    <a href={details.url} rel="nofollow ugc noopener" target="_blank">
      {new URL(details.url).hostname.replace(/^www\./, "")} <ArrowUpRight aria-hidden />
    </a>
  );
  const facts = Object.entries({
    Role: details.role,
    Audience: details.audience,
    Client: details.client,
    Year: project.year,
    Tools: details.tools.join(", "),
    Kind: details.kind && PROJECT_KINDS[details.kind],
    Link: link,
  }).filter(([, value]) => value);
  if (facts.length === 0) return null;
  return (
    <dl className="facts">
      {facts.map(([name, value]) => (
        <div key={name} data-long={(typeof value === "string" && value.length > 32) || undefined}>
          <dt>{name}</dt>
          <dd dir="auto">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
