import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { ClosingCall, StartButton } from "~/components/marketing/closing-call";
import { Features } from "~/components/marketing/features";
import { ThemePreview } from "~/components/portfolios/theme-preview";
import { Page } from "~/components/site/page";
import { countMembers } from "~/domain/accounts/members.server";
import { SAMPLES } from "~/domain/samples/portfolios";
import { forAnyone } from "~/http/audience.server";

const WORTH_MENTIONING = 50;
const PITCH =
  "Drop in the zip that your authoring tool made, write the case study around it and send one link. A hiring manager plays it on a phone, with no sign-in.";
const STEPS = {
  "Upload your export":
    "The zip as your tool published it, for the web or an LMS. There is nothing to rename or rearrange.",
  "Tell its story": "Add the problem, your process and the result, so that the course is read as design work.",
  "Send one link": "Share a project or your whole portfolio, or embed the course in a site that you already have.",
};

export const meta: MetaFunction = () => [
  { title: "Coursefolio: portfolios for instructional designers" },
  { name: "description", content: PITCH },
];

export const loader = forAnyone(() => {
  const members = countMembers();
  return { members: members >= WORTH_MENTIONING ? members : null };
});

export default function Landing() {
  const { members } = useLoaderData<typeof loader>();
  return (
    <Page>
      <section className="hero">
        <div className="hero-text">
          <p className="eyebrow">For instructional designers</p>
          <h1>A portfolio where your courses actually play</h1>
          <p className="lead">{PITCH}</p>
          <div className="actions">
            <StartButton />
            <Link to="/examples" className="button large">
              See Examples
            </Link>
          </div>
          <p className="hint">
            Hiring? <Link to="/search">Search Portfolios</Link>
          </p>
        </div>
        <figure className="hero-art">
          {SAMPLES.slice(0, 3)
            .reverse()
            .map((sample) => (
              <ThemePreview key={sample.id} portfolio={sample} />
            ))}
          <figcaption className="hint">Sample portfolios, in the three themes</figcaption>
        </figure>
      </section>
      <section className="band">
        <h2>Built for the work that screenshots cannot show</h2>
        <Features />
      </section>
      <section className="band">
        <h2>Three steps to a link</h2>
        <ol className="features steps">
          {Object.entries(STEPS).map(([heading, text]) => (
            <li key={heading}>
              <h3>{heading}</h3>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      </section>
      <ClosingCall members={members} />
    </Page>
  );
}
