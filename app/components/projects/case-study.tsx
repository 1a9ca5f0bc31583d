import type { ReactNode } from "react";
import type { Designer } from "~/domain/portfolios/views";
import { artefactsPath } from "~/domain/projects/artefacts/views";
import { hasImpact } from "~/domain/projects/impact";
import { editProjectPath, type ProjectDetails, type ProjectView } from "~/domain/projects/views";
import { Empty } from "~/ui/empty";
import { Prose } from "~/ui/prose";
import { type Tab, Tabs } from "~/ui/tabs";
import { TagList } from "~/ui/tag-list";
import { Byline } from "../portfolios/byline";
import { Artefacts } from "./artefacts";
import { Badges } from "./card";
import { ProjectCover } from "./cover";
import { Facts } from "./facts";
import { ImpactPanel } from "./impact-panel";
import { artefactsAt, hasProcess, ProcessPanel } from "./process-panel";

interface Study {
  project: ProjectView;
  designer: Designer;
}

export function ProjectHeader({ project, designer, actions }: Study & { actions?: ReactNode }) {
  const { details } = project;
  return (
    <header className="project-header">
      <div className="heading-row">
        <Byline designer={designer} />
        {actions}
      </div>
      <div className="project-intro">
        <h1 dir="auto" data-long={project.title.length > 70 || undefined}>
          {project.title}
        </h1>
        {project.isOwn && <Badges project={project} />}
        <p className="lead" dir="auto">
          {details?.description ?? project.summary}
        </p>
      </div>
      {details && <Facts project={project} details={details} />}
    </header>
  );
}

/** `player` is whatever plays the course, if there is one. An empty section is hidden from visitors, and prompts the owner. */
export function CaseStudy({
  project,
  details,
  player,
}: {
  project: ProjectView;
  details: ProjectDetails;
  player: ReactNode;
}) {
  const prompt = (text: string, action: string, to = editProjectPath(project)) =>
    project.isOwn && (
      <Empty action={action} to={to}>
        {text} Visitors do not see this prompt.
      </Empty>
    );
  const pieces = artefactsAt(details, "work");
  // With no course, one piece of the finished work leads. The rest follow the text, so that they do not bury it.
  const lead = details.course
    ? undefined
    : (pieces.find(({ kind }) => kind === "image" || kind === "video") ?? pieces[0]);
  const showsCover = !details.course && (!lead || (project.cover && !lead.picture && lead.kind !== "video"));
  const work = (
    <>
      {player}
      {showsCover && (
        <div className="hero-cover" data-plain={project.cover ? undefined : ""}>
          <ProjectCover project={project} />
        </div>
      )}
      {lead && <Artefacts artefacts={[lead]} />}
      <Prose html={details.content} />
      <Artefacts artefacts={pieces.filter((piece) => piece !== lead)} />
      <TagList names={project.tags} label="Tags" />
      {!details.course &&
        pieces.length === 0 &&
        prompt(
          "Show the work itself: a course, or a picture, PDF or video of it.",
          "Add an artefact",
          artefactsPath(project),
        )}
    </>
  );

  const tabs: Tab[] = [
    { id: "project", label: "Project", content: work },
    {
      id: "process",
      label: "Process",
      content: hasProcess(details) ? (
        <ProcessPanel details={details} />
      ) : (
        prompt("Show how you got there: the decisions that you made, and why.", "Describe your process")
      ),
    },
    {
      id: "impact",
      label: "Impact",
      content: hasImpact(details.impact) ? (
        <ImpactPanel impact={details.impact} figures={details.figures} />
      ) : (
        prompt("Say what changed for the learners or the business.", "Add the impact")
      ),
    },
  ];
  return <Tabs label="Case study" tabs={tabs.filter((tab) => tab.content)} leadsOn />;
}
