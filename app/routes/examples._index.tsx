import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { CallToAction } from "~/components/marketing/call-to-action";
import { ThemePreview } from "~/components/portfolios/theme-preview";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { THEMES } from "~/domain/portfolios/themes";
import { samplePortfolios } from "~/domain/samples/portfolios.server";
import { forAnyone } from "~/http/audience.server";

export const loader = forAnyone(samplePortfolios);

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Examples");

export default function Examples() {
  return (
    <Page>
      <div className="intro">
        <h1>Examples</h1>
        <p className="lead">
          Four sample portfolios. The people and their projects are invented, but the courses really play.
        </p>
      </div>
      <ul className="showcase">
        {useLoaderData<typeof loader>().map((sample) => (
          <li key={sample.id}>
            <ThemePreview portfolio={sample} />
            <h2>
              <Link to={sample.path}>{sample.name}</Link> <span className="badge">Sample</span>
            </h2>
            <p>{`${sample.title}. ${THEMES[sample.theme].name} theme.`}</p>
          </li>
        ))}
      </ul>
      <CallToAction />
    </Page>
  );
}
