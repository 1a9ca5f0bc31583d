import type { ReactNode } from "react";
import type { Portfolio } from "~/domain/portfolios/views";
import { Empty } from "~/ui/empty";
import { ListPager } from "~/ui/list-controls";
import { type Tab, Tabs } from "~/ui/tabs";
import { Card } from "../projects/card";
import { About, hasAbout } from "./about";
import { Banner, PortfolioHeader } from "./portfolio-header";
import { ResumePages } from "./resume-pages";
import { ResumeRow } from "./resume-row";
import { WorkFilters } from "./work-filters";

interface PortfolioViewProps {
  portfolio: Portfolio;
  note?: string;
  /** What a visitor is told when there are no projects. */
  whenEmpty?: string;
}

/** One markup for every theme. An empty section is hidden from visitors, and prompts the owner. */
export function PortfolioView({
  portfolio,
  note,
  whenEmpty = "No projects have been published yet.",
}: PortfolioViewProps) {
  const { projects, paging, resume, isOwn } = portfolio;
  const total = portfolio.filtering?.total ?? projects.length;
  const prompt = (text: string, action: string, to: string): ReactNode =>
    isOwn && (
      <Empty action={action} to={to}>
        {text}
      </Empty>
    );

  const work =
    projects.length > 0 ? (
      <div className="cards work">
        {projects.map((project, index) => (
          <Card key={project.id} project={project} eager={index < 2} />
        ))}
      </div>
    ) : total > 0 ? (
      <Empty>None of these projects matches that.</Empty>
    ) : (
      prompt("Your portfolio has no public projects yet.", "Add Your First Project", "/project/create") || (
        <Empty>{whenEmpty}</Empty>
      )
    );

  const tabs: Tab[] = [
    {
      id: "projects",
      label: `Projects (${total})`,
      content: (
        <>
          {note && (
            <p className="reader-note" dir="auto">
              {note}
            </p>
          )}
          <WorkFilters portfolio={portfolio} />
          {work}
          {paging && <ListPager list={paging} />}
        </>
      ),
    },
    {
      id: "about",
      label: "About",
      content: hasAbout(portfolio) ? (
        <About profile={portfolio} />
      ) : (
        prompt("Tell visitors who you are and how you work.", "Write your bio", "/account")
      ),
    },
    {
      id: "resume",
      label: "Resume",
      content: resume ? (
        <>
          <ResumeRow resume={resume} />
          {resume.viewerUrl && <ResumePages viewerUrl={resume.viewerUrl} />}
        </>
      ) : (
        prompt("Add a resume, and visitors can read it here.", "Upload your resume", "/account/resume")
      ),
    },
  ];

  return (
    <div className="portfolio">
      <Banner profile={portfolio} />
      <PortfolioHeader profile={portfolio} />
      <Tabs label="Portfolio" tabs={tabs.filter((tab) => tab.content)} />
    </div>
  );
}
