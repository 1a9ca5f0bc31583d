import type { HeadersFunction, MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { PortfolioView } from "~/components/portfolios/portfolio";
import { ShareFrame } from "~/components/sharing/share-frame";
import { shareMeta } from "~/components/site/meta";
import { portfolioPreviewUrl } from "~/domain/discovery/preview-images.server";
import { filterIn } from "~/domain/portfolios/filtering";
import { sharedPortfolio } from "~/domain/sharing/shared-pages.server";
import { forAnyone } from "~/http/audience.server";
import { sharePage } from "~/http/share-pages.server";

export const loader = forAnyone((context) =>
  sharePage(context, (visit) => {
    const { portfolio, note } = sharedPortfolio(
      context.viewer,
      context.param("token"),
      visit,
      filterIn(context.url.searchParams),
    );
    return { portfolio, note, previewImage: portfolioPreviewUrl(context.viewer.origins, portfolio) };
  }),
);

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const meta: MetaFunction<typeof loader> = ({ data }) =>
  shareMeta(data?.portfolio, "Selected work", data?.previewImage);

export default function SharedPortfolio() {
  const { portfolio, note } = useLoaderData<typeof loader>();
  return (
    <ShareFrame designer={portfolio}>
      <PortfolioView
        portfolio={portfolio}
        note={note}
        whenEmpty="The projects in this link are not available just now."
      />
    </ShareFrame>
  );
}
