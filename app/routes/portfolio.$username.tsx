import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { PortfolioView } from "~/components/portfolios/portfolio";
import { PreviewHeader } from "~/components/portfolios/preview-header";
import { portfolioMeta } from "~/components/site/meta";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { ANONYMOUS } from "~/domain/accounts/viewer";
import { portfolioPreviewUrl } from "~/domain/discovery/preview-images.server";
import { publicUrl } from "~/domain/own-domains/records.server";
import { filterIn } from "~/domain/portfolios/filtering";
import { viewPortfolio } from "~/domain/portfolios/profiles.server";
import { forVisitors } from "~/http/audience.server";
import { pageNumber } from "~/http/row-actions.server";

export const loader = forVisitors(({ viewer, url, param }) => {
  const asVisitor = url.searchParams.get("as") === "visitor";
  const portfolio = viewPortfolio(
    asVisitor ? { ...viewer, ...ANONYMOUS } : viewer,
    param("username"),
    pageNumber(url),
    filterIn(url.searchParams),
  );
  const isPreview = asVisitor && viewer.member?.id === portfolio.id;
  const publicAt = publicUrl(viewer.origins, portfolio.id, portfolio.path);
  if (isPreview) for (const link of [portfolio, ...portfolio.projects]) link.path += "?as=visitor";
  return {
    portfolio,
    isPreview,
    url: publicAt,
    previewImage: portfolioPreviewUrl(viewer.origins, portfolio),
  };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  data ? portfolioMeta(data) : pageTitle(matches, "Portfolio Not Found");

export default function Portfolio() {
  const { portfolio, isPreview } = useLoaderData<typeof loader>();
  return (
    <Page designer={portfolio} header={isPreview ? <PreviewHeader designer={portfolio} /> : undefined}>
      <PortfolioView portfolio={portfolio} />
    </Page>
  );
}
