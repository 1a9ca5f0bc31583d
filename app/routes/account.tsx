import type { MetaFunction } from "@remix-run/node";
import { Link, NavLink, Outlet, useLoaderData } from "@remix-run/react";
import { PortfolioReady } from "~/components/account/portfolio-ready";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { publicUrl } from "~/domain/own-domains/records.server";
import { checklistFor } from "~/domain/portfolios/checklist.server";
import { viewPortfolio } from "~/domain/portfolios/profiles.server";
import { portfolioPath } from "~/domain/portfolios/views";
import { draftOf } from "~/domain/wizard/drafts.server";
import { forMembers } from "~/http/audience.server";
import { occasionOf } from "~/http/notices.server";
import { Notice } from "~/ui/notice";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Your account");

export const loader = forMembers(({ viewer, request }) => {
  const wizard = draftOf(viewer).isStarted
    ? "Continue the portfolio wizard"
    : viewer.member.name
      ? null
      : "Start the portfolio wizard";
  const { username } = viewer.member;
  const portfolio = occasionOf(request) === "wizard-finished" ? viewPortfolio(viewer, username) : null;
  const ready = portfolio && {
    portfolio,
    url: publicUrl(viewer.origins, portfolio.id, portfolio.path),
    nextStep: checklistFor(viewer, portfolio).find(({ isDone }) => !isDone),
  };
  return { username, wizard, ready };
});

export default function Account() {
  const member = useLoaderData<typeof loader>();
  return (
    <Page>
      <div className="heading-row">
        <h1>Your account</h1>
        <div className="actions">
          <Link to="/guide" className="button quiet">
            Read the guide
          </Link>
          <Link to={portfolioPath(member)} className="button">
            View Portfolio
          </Link>
        </div>
      </div>
      {member.ready && <PortfolioReady {...member.ready} />}
      {member.wizard && (
        <Notice tone="info">
          Six short steps will set up your portfolio. <Link to="/wizard">{member.wizard}</Link>
        </Notice>
      )}
      <nav className="tab-list" aria-label="Account">
        <NavLink to="/account" end>
          Profile
        </NavLink>
        <NavLink to="/account/about">About</NavLink>
        <NavLink to="/account/projects">Projects</NavLink>
        <NavLink to="/account/resume">Resume</NavLink>
        <NavLink to="/account/domain">Domain</NavLink>
        <NavLink to="/account/settings">Account</NavLink>
        <NavLink to="/account/share-links">Share links</NavLink>
        <NavLink to="/account/reviews">Reviews</NavLink>
        <NavLink to="/account/inbox">Inbox</NavLink>
        <NavLink to="/account/export">Export and import</NavLink>
      </nav>
      <Outlet />
    </Page>
  );
}
