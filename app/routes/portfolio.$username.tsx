import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { PortfolioView } from "~/components/portfolios/portfolio";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { viewPortfolio } from "~/domain/portfolios/profiles.server";
import { forAnyone } from "~/http/audience.server";

export const loader = forAnyone(({ viewer, param }) => viewPortfolio(viewer, param("username")));

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  data ? [{ title: [data.name, data.title].filter(Boolean).join(" · ") }] : titled(matches, "Portfolio Not Found");

export default function Portfolio() {
  const portfolio = useLoaderData<typeof loader>();
  return (
    <Page theme={portfolio.theme}>
      <PortfolioView portfolio={portfolio} />
    </Page>
  );
}
