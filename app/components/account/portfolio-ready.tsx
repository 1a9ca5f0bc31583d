import { Link } from "@remix-run/react";
import { ArrowRight, Play } from "lucide-react";
import type { Task } from "~/domain/portfolios/checklist.server";
import type { Portfolio } from "~/domain/portfolios/views";
import { ThemePreview } from "../portfolios/theme-preview";
import { LinkAddress } from "../sharing/link-address";

/** What a member sees on arriving from the wizard. */
export function PortfolioReady({ portfolio, url, nextStep }: { portfolio: Portfolio; url: string; nextStep?: Task }) {
  const course = portfolio.projects.find(({ work }) => work?.piece === "course");
  return (
    <section className="portfolio-ready">
      <div className="stack">
        <h2>Your portfolio is live</h2>
        <div className="actions">
          <Link to={portfolio.path} className="button primary">
            See your portfolio
          </Link>
          {course && (
            <Link to={`${course.path}?play`} className="button">
              <Play aria-hidden /> Play your course
            </Link>
          )}
        </div>
        <LinkAddress url={url} label="Your portfolio's link" />
        {nextStep && (
          <Link to={nextStep.to} className="read-on">
            Next: {nextStep.text} <ArrowRight aria-hidden />
          </Link>
        )}
      </div>
      <ThemePreview portfolio={portfolio} />
    </section>
  );
}
