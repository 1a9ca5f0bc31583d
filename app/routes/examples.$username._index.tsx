import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { SampleHeader } from "~/components/marketing/sample-header";
import { PortfolioView } from "~/components/portfolios/portfolio";
import { NOT_INDEXED } from "~/components/site/meta";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { filterIn } from "~/domain/portfolios/filtering";
import { samplePortfolio } from "~/domain/samples/portfolios.server";
import { forAnyone } from "~/http/audience.server";

export const loader = forAnyone(({ url, param }) => ({
  portfolio: samplePortfolio(param("username"), url.searchParams.get("theme"), filterIn(url.searchParams)),
}));

export const meta: MetaFunction<typeof loader> = ({ data, matches }) => [
  ...pageTitle(matches, data ? `Sample: ${data.portfolio.name}` : "Portfolio Not Found"),
  NOT_INDEXED,
];

export default function SamplePortfolio() {
  const { portfolio } = useLoaderData<typeof loader>();
  return (
    <Page designer={portfolio} header={<SampleHeader />}>
      <PortfolioView portfolio={portfolio} />
    </Page>
  );
}
