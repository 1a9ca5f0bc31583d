import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { AVAILABILITIES, type Portfolio, type Profile } from "~/domain/portfolios/views";
import { Anchor } from "~/ui/anchor";
import { Empty } from "~/ui/empty";
import { ListPager } from "~/ui/list-controls";
import { type Tab, Tabs } from "~/ui/tabs";
import { Card } from "../projects/card";
import { About, hasAbout } from "./about";
import { Avatar } from "./avatar";
import { ResumePages } from "./resume-pages";
import { ResumeRow } from "./resume-row";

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
    ) : (
      prompt("Your portfolio has no public projects yet.", "Add Your First Project", "/project/create") || (
        <Empty>{whenEmpty}</Empty>
      )
    );

  const tabs: Tab[] = [
    {
      id: "projects",
      label: `Projects (${paging?.total ?? projects.length})`,
      content: (
        <>
          {note && (
            <p className="reader-note" dir="auto">
              {note}
            </p>
          )}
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
      <PortfolioHeader profile={portfolio} />
      <Tabs label="Portfolio" tabs={tabs.filter((tab) => tab.content)} />
    </div>
  );
}

export function PortfolioHeader({ profile, Heading = "h1" }: { profile: Profile; Heading?: "h1" | "p" }) {
  return (
    <header className="portfolio-header">
      <Avatar designer={profile} size="large" />
      <div className="portfolio-name">
        <Heading className="portfolio-title" dir="auto" data-long={profile.name.length > 36 || undefined}>
          {profile.name}
        </Heading>
        {profile.title && (
          <p className="lead" dir="auto">
            {profile.title}
          </p>
        )}
        <div className="contact-links">
          {profile.availability && (
            <span className="availability" data-busy={profile.availability === "busy" || undefined}>
              {AVAILABILITIES[profile.availability]}
            </span>
          )}
          {profile.messagePath && (
            <Anchor to={profile.messagePath} rel="nofollow">
              Send a message
            </Anchor>
          )}
          <ContactLink label="LinkedIn" address={profile.linkedin} />
          <ContactLink label="Website" address={profile.website} />
        </div>
      </div>
    </header>
  );
}

function ContactLink({ label, address }: { label: string; address: string }) {
  if (!/^https?:\/\//i.test(address)) return address ? <span>{`${label}: ${address}`}</span> : null;
  return (
    <a href={address} rel="me nofollow noopener" target="_blank">
      {label} <ArrowUpRight aria-hidden />
    </a>
  );
}
