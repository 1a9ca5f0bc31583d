import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Landing, PITCH } from "~/components/marketing/landing";
import { PortfolioView } from "~/components/portfolios/portfolio";
import { pageMeta, portfolioMeta } from "~/components/site/meta";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { tourOf } from "~/components/tours/tour";
import { countMembers, homeMember } from "~/domain/accounts/members.server";
import { getAccount } from "~/domain/accounts/records.server";
import { portfolioPreviewUrl } from "~/domain/discovery/preview-images.server";
import { publicUrl } from "~/domain/own-domains/records.server";
import { filterIn } from "~/domain/portfolios/filtering";
import { viewPortfolio } from "~/domain/portfolios/profiles.server";
import { samplePortfolio, samplePortfolios, sampleProject } from "~/domain/samples/portfolios.server";
import { forVisitors } from "~/http/audience.server";
import { pageNumber } from "~/http/row-actions.server";

const MIN_MEMBERS_TO_SHOW = 50;

export const loader = forVisitors(({ viewer, url }) => {
  const home = viewer.domain ? getAccount(viewer.domain.ownerId) : homeMember();
  if (home) {
    const portfolio = {
      ...viewPortfolio(viewer, home.username, pageNumber(url), filterIn(url.searchParams)),
      path: "/",
    };
    const previewImage = portfolioPreviewUrl(viewer.origins, portfolio);
    return { portfolio, url: publicUrl(viewer.origins, home.id, "/"), previewImage };
  }
  const members = countMembers();
  const designer = samplePortfolio("amara");
  const { details, ...project } = sampleProject(viewer.origins, designer, "ladders");
  return {
    samples: samplePortfolios().slice(0, 3),
    playable: details.course && { project, course: details.course, tour: tourOf(details, designer) },
    members: members >= MIN_MEMBERS_TO_SHOW ? members : null,
    url: `${viewer.origins.app}/`,
  };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) => {
  if (data?.portfolio) return portfolioMeta(data);
  const [{ title } = { title: "" }] = pageTitle(matches, "Portfolios for instructional designers");
  return pageMeta({ title, description: PITCH, url: data?.url ?? "/", isIndexed: true });
};

export default function Home() {
  const page = useLoaderData<typeof loader>();
  return (
    <Page designer={page.portfolio}>
      {page.portfolio ? (
        <PortfolioView portfolio={page.portfolio} />
      ) : (
        <Landing samples={page.samples} playable={page.playable} members={page.members} />
      )}
    </Page>
  );
}
