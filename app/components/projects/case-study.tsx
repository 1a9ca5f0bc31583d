import { ArrowUpRight } from "lucide-react";
import type { Finding } from "~/domain/courses/check-up/finding";
import { hasImpact } from "~/domain/projects/impact";
import { editProjectPath, type ProjectDetails, type ProjectView } from "~/domain/projects/views";
import { Empty } from "~/ui/empty";
import { Prose } from "~/ui/prose";
import { type Tab, Tabs } from "~/ui/tabs";
import { TagList } from "~/ui/tag-list";
import { CheckUpSummary } from "../courses/check-up";
import { Player } from "../courses/player";
import { ProjectCover } from "./cover";
import { ImpactPanel } from "./impact-panel";

/** An empty section is hidden from visitors, and prompts the owner. */
export function CaseStudy({
  project,
  details,
  findings,
}: {
  project: ProjectView;
  details: ProjectDetails;
  findings?: Finding[] | null;
}) {
  const prompt = (text: string, action: string) =>
    project.isOwn && (
      <Empty action={action} to={editProjectPath(project)}>
        {text} Visitors do not see this prompt.
      </Empty>
    );
  const process = details.process ? (
    <Prose html={details.process} />
  ) : (
    prompt("Show how you got there: the decisions that you made, and why.", "Describe your process")
  );
  const impact = hasImpact(details.impact) ? (
    <ImpactPanel impact={details.impact} />
  ) : (
    prompt("Say what changed for the learners or the business.", "Add the impact")
  );
  const work = (
    <>
      {details.course ? (
        <Player key={details.course.id} course={details.course} cover={<ProjectCover project={project} />} />
      ) : (
        <div className="hero-cover">
          <ProjectCover project={project} />
        </div>
      )}
      {findings && <CheckUpSummary project={project} findings={findings} />}
      <Prose html={details.content} />
      <TagList names={project.tags} label="Tags" />
      {!details.course && !details.content && prompt("This project has no course or write-up yet.", "Add a course")}
    </>
  );

  const tabs: Tab[] = [
    { id: "project", label: "Project", content: work },
    { id: "process", label: "Process", content: process },
    { id: "impact", label: "Impact", content: impact },
  ];
  return <Tabs label="Case study" tabs={tabs.filter((tab) => tab.content)} />;
}

export function Facts({ project, details }: { project: ProjectView; details: ProjectDetails }) {
  const link = details.url && (
    <a href={details.url} rel="nofollow ugc noopener" target="_blank">
      {new URL(details.url).hostname.replace(/^www\./, "")} <ArrowUpRight aria-hidden />
    </a>
  );
  const facts = Object.entries({
    Client: details.client,
    Year: project.year,
    Tools: details.tools.join(", "),
    Link: link,
  });
  const known = facts.filter(([, value]) => value);
  if (known.length === 0) return null;
  return (
    <dl className="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
