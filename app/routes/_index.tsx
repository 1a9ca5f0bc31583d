import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Landing, PITCH } from "~/components/marketing/landing";
import { PortfolioView } from "~/components/portfolios/portfolio";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { countMembers } from "~/domain/accounts/members.server";
import { viewPortfolio } from "~/domain/portfolios/profiles.server";
import { homeMember } from "~/domain/site/settings.server";
import { forAnyone } from "~/http/audience.server";

const WORTH_MENTIONING = 50;

export const loader = forAnyone(({ viewer }) => {
  const [home, members] = [homeMember(), countMembers()];
  return {
    portfolio: home ? viewPortfolio(viewer, home.username) : null,
    members: members >= WORTH_MENTIONING ? members : null,
  };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  data?.portfolio
    ? [{ title: data.portfolio.name }]
    : [...titled(matches, "Portfolios for instructional designers"), { name: "description", content: PITCH }];

export default function Home() {
  const { portfolio, members } = useLoaderData<typeof loader>();
  return (
    <Page theme={portfolio?.theme}>
      {portfolio ? <PortfolioView portfolio={portfolio} /> : <Landing members={members} />}
    </Page>
  );
}
