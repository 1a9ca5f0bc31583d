import type { MetaFunction } from "@remix-run/node";
import { ClosingCall } from "~/components/marketing/closing-call";
import { Features } from "~/components/marketing/features";
import { ThemePreview } from "~/components/portfolios/theme-preview";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { THEME_NAMES, THEMES } from "~/domain/portfolios/themes";
import { SAMPLES } from "~/domain/samples/portfolios";

export const meta: MetaFunction = ({ matches }) => titled(matches, "Explore");

export default function Explore() {
  return (
    <Page>
      <div className="intro">
        <h1>Explore</h1>
        <p className="lead">
          Your name and your work lead. Here is one sample portfolio in each theme; you can switch at any time.
        </p>
      </div>
      <ul className="showcase three">
        {THEME_NAMES.map((theme) => (
          <li key={theme}>
            <ThemePreview portfolio={SAMPLES[0]} theme={theme} />
            <h2>{THEMES[theme].name}</h2>
            <p>{THEMES[theme].about}</p>
          </li>
        ))}
      </ul>
      <section className="band">
        <h2>In every theme</h2>
        <Features only={["courses", "process", "impact", "passwords"]} />
      </section>
      <ClosingCall />
    </Page>
  );
}
