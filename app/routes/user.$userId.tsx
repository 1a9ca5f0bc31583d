import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData, useLocation } from "@remix-run/react";
import { Avatar } from "~/components/portfolios/avatar";
import { NOT_INDEXED } from "~/components/site/meta";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { getAccount } from "~/domain/accounts/records.server";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { portfolioPath } from "~/domain/portfolios/views";
import { wayBack } from "~/domain/search/way-back";
import { forAnyone } from "~/http/audience.server";

export const loader = forAnyone(({ viewer, param }) => ({
  ...designerOf(viewer, param("userId")),
  bio: getAccount(param("userId")).bio,
}));

export const meta: MetaFunction<typeof loader> = ({ data, matches }) => [
  ...pageTitle(matches, data?.name ?? "User profile not found."),
  NOT_INDEXED,
];

export default function User() {
  const designer = useLoaderData<typeof loader>();
  const { search } = useLocation();
  return (
    <Page width="text" designer={designer}>
      <Avatar designer={designer} size="large" />
      <div className="intro">
        <h1 dir="auto">{designer.name}</h1>
        <p className="lead">{designer.title}</p>
      </div>
      {designer.bio && (
        <section className="intro">
          <h2>About Me</h2>
          <p className="prose plain" dir="auto">
            {designer.bio}
          </p>
        </section>
      )}
      <div className="actions">
        <Link to={portfolioPath(designer)} className="button primary">
          View Portfolio
        </Link>
        <Link to={wayBack(search)} className="button">
          Back to Search
        </Link>
      </div>
    </Page>
  );
}
