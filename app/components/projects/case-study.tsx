import type { ReactNode } from "react";
import type { Designer } from "~/domain/portfolios/views";
import { artefactsAt, leadOf } from "~/domain/projects/artefacts/views";
import { hasImpact } from "~/domain/projects/impact";
import type { Section } from "~/domain/projects/sections";
import { editProjectPath, type ProjectDetails, type ProjectView } from "~/domain/projects/views";
import { Empty } from "~/ui/empty";
import { type Tab, Tabs } from "~/ui/tabs";
import { ArtefactFigure, Artefacts } from "../artefacts/artefacts";
import { ShowingContext } from "../artefacts/context";
import { useVideoFrames } from "../artefacts/use-video-frames";
import { Writing } from "../artefacts/writing";
import { Byline } from "../portfolios/byline";
import { FilterLinks } from "../portfolios/filter-links";
import { Badges } from "./card";
import { ProjectCover } from "./cover";
import { Facts, RoleAndResult } from "./facts";
import { ImpactPanel } from "./impact-panel";
import { hasProcess, ProcessPanel } from "./process-panel";

interface Study {
  project: ProjectView;
  designer: Designer;
}

/** `liveUrl` is printed, since paper plays nothing. */
export function ProjectHeader({
  project,
  designer,
  actions,
  liveUrl,
}: Study & { actions?: ReactNode; liveUrl?: string }) {
  const { title, details } = project;
  return (
    <header className="project-header">
      <div className="heading-row">
        <Byline designer={designer} />
        {actions}
      </div>
      <div className="project-intro">
        <h1 dir="auto" data-long={title.length > 110 ? "very" : title.length > 48 || undefined}>
          {title}
        </h1>
        {project.isOwn && <Badges project={project} />}
        {!details && (
          <p className="lead" dir="auto">
            {project.summary}
          </p>
        )}
        {liveUrl && (
          <p className="live-link">
            {details?.course ? "Play the course at" : "See it online at"} <a href={liveUrl}>{decodeURI(liveUrl)}</a>
          </p>
        )}
      </div>
    </header>
  );
}

interface CaseStudyProps extends Study {
  details: ProjectDetails;
  actions?: ReactNode;
  /** Whatever plays the course, if there is one. */
  player: ReactNode;
  isPreview?: boolean;
}

/** An empty section is hidden from visitors, and prompts the owner. */
export function CaseStudy({ project, details, designer, player, actions, isPreview }: CaseStudyProps) {
  const prompt = (text: string, action: string, section?: Section) =>
    project.isOwn && (
      <Empty action={action} to={editProjectPath(project, section)}>
        {text} Visitors do not see this prompt.
      </Empty>
    );
  const { artefacts, course } = details;
  const ownId = project.isOwn ? project.id : undefined;
  useVideoFrames(ownId, artefacts);

  // With no course, one piece of the finished work leads. The rest follow the text, so that they do not bury it.
  const lead = course ? undefined : leadOf(details);
  const isLeadSeen = Boolean(lead && (lead.picture || lead.kind === "video" || lead.embed || lead.viewerUrl));
  const hasOwnCover = project.cover && !project.isCoverBorrowed;
  const showsCover = !course && !isLeadSeen && (hasOwnCover || !(lead || details.content.includes("<figure")));
  const cover = <ProjectCover project={project} />;
  const work = (
    <>
      <div className="opening">
        {(course || showsCover || lead) && (
          <div className="opening-work">
            {player}
            {showsCover && (
              <div className="hero-cover" data-plain={hasOwnCover ? undefined : ""}>
                {cover}
              </div>
            )}
            {lead && (
              <div className="artefacts lead-piece">
                <ArtefactFigure key={lead.id} artefact={lead} lead={{ title: project.title, cover }} />
              </div>
            )}
          </div>
        )}
        <div className="opening-brief">
          <RoleAndResult role={details.role} result={details.result} />
          <Facts project={project} details={details} designer={designer} />
          {actions}
        </div>
      </div>
      {details.description && (
        <p className="lead description" dir="auto">
          {details.description}
        </p>
      )}
      <Writing field="content" html={details.content} />
      <Artefacts artefacts={artefactsAt(details, "work").filter((piece) => piece !== lead)} />
      <FilterLinks designer={designer} name="tag" values={project.tags} label="Tags" />
      {!course &&
        !artefacts.some(({ place, inText }) => place === "work" || inText === "content") &&
        prompt("Show the work itself: a course, a video, a PDF, a picture or a link that plays.", "Add the work")}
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
        prompt("Show how you got there: the decisions that you made, and why.", "Describe your process", "process")
      ),
    },
    {
      id: "impact",
      label: "Impact",
      content:
        hasImpact(details.impact) || artefactsAt(details, "impact").length > 0 ? (
          <ImpactPanel details={details} />
        ) : (
          prompt("Say what changed for the learners or the business.", "Add the impact", "impact")
        ),
    },
  ];
  const isolation = isPreview ? "tab" : details.needsIsolation ? "loaded" : "none";
  return (
    <ShowingContext.Provider value={{ artefacts, isolation, ownId }}>
      <Tabs label="Case study" tabs={tabs.filter((tab) => tab.content)} leadsOn />
    </ShowingContext.Provider>
  );
}
