import type { Portfolio } from "~/domain/portfolios/views";
import { Card } from "../projects/card";
import { hasAbout } from "./about";
import { lookOf } from "./look";
import { Banner, PortfolioHeader } from "./portfolio-header";

/** React 18 does not know this attribute. It keeps the preview's links out of the tab order. */
const INERT = { inert: "" } as object;

/** A portfolio's own markup and styles, laid out at desktop width and scaled down. */
export function ThemePreview({ portfolio }: { portfolio: Portfolio }) {
  return (
    <div className="preview" {...lookOf(portfolio)} aria-hidden="true" {...INERT}>
      <div className="preview-page">
        <div className="portfolio">
          <Banner profile={portfolio} isEager={false} />
          <PortfolioHeader profile={portfolio} Heading="p" />
          <div className="tabs">
            <div className="tab-list">
              <span aria-current>Projects ({portfolio.projects.length})</span>
              {hasAbout(portfolio) && <span>About</span>}
            </div>
            <div className="cards work">
              {portfolio.projects.slice(0, 4).map((project) => (
                <Card key={project.id} project={project} />
              ))}
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
