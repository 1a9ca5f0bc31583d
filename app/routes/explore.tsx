import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { CallToAction } from "~/components/marketing/call-to-action";
import { Features } from "~/components/marketing/features";
import { ThemePreview } from "~/components/portfolios/theme-preview";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { THEME_NAMES, THEMES } from "~/domain/portfolios/themes";
import { samplePortfolio } from "~/domain/samples/portfolios.server";
import { forAnyone } from "~/http/audience.server";

export const loader = forAnyone(() => THEME_NAMES.map((theme) => samplePortfolio("amara", theme)));

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Explore");

export default function Explore() {
  const samples = useLoaderData<typeof loader>();
  return (
    <Page>
      <div className="intro">
        <h1>Explore</h1>
        <p className="lead">
          Your name and your work lead. Here is one sample portfolio in each theme; you can switch at any time.
        </p>
      </div>
      <ul className="showcase three">
        {samples.map((sample) => (
          <li key={sample.theme}>
            <ThemePreview portfolio={sample} />
            <h2>
              <Link to={sample.path}>{THEMES[sample.theme].name}</Link>
            </h2>
            <p>{THEMES[sample.theme].about}</p>
          </li>
        ))}
      </ul>
      <section className="band">
        <h2>In every theme</h2>
        <Features only={["courses", "process", "impact", "passwords"]} />
      </section>
      <CallToAction />
    </Page>
  );
}
