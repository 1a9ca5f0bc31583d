import type { HeadersFunction, MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { PortfolioView } from "~/components/portfolios/portfolio";
import { ShareFrame } from "~/components/sharing/share-frame";
import { shareMeta } from "~/components/site/unfurling";
import { portfolioCardUrl } from "~/domain/discovery/cards.server";
import { sharedPortfolio } from "~/domain/sharing/reading.server";
import { forAnyone } from "~/http/audience.server";
import { arrivalOf, sharePage } from "~/http/share-pages.server";

export const loader = forAnyone((visit) => {
  const { portfolio, note } = sharedPortfolio(visit.viewer, visit.param("token"), arrivalOf(visit));
  return sharePage({ portfolio, note, card: portfolioCardUrl(visit.viewer.origins, portfolio) });
});

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const meta: MetaFunction<typeof loader> = ({ data }) => shareMeta(data?.portfolio, "Selected work", data?.card);

export default function SharedPortfolio() {
  const { portfolio, note } = useLoaderData<typeof loader>();
  return (
    <ShareFrame designer={portfolio}>
      <PortfolioView portfolio={portfolio} note={note} />
    </ShareFrame>
  );
}
