import { Link } from "@remix-run/react";
import type { Portfolio } from "~/domain/portfolios/views";
import { ThemePreview } from "../portfolios/theme-preview";
import { CallToAction, StartButton } from "./call-to-action";
import { Features } from "./features";
import { type PlayableSample, SampleCourse } from "./sample-course";

export const PITCH =
  "Drop in the zip that your authoring tool made, write the case study around it and send one link. A hiring manager plays it on a phone, with no sign-in.";
const STEPS = {
  "Upload your export":
    "The zip as your tool published it, for the web or an LMS. There is nothing to rename or rearrange.",
  "Tell its story": "Add the problem, your process and the result, so that the course is read as design work.",
  "Send one link": "Share a project or your whole portfolio, or embed the course in a site that you already have.",
};

interface LandingProps {
  samples: Portfolio[];
  playable: PlayableSample | null;
  members: number | null;
}

export function Landing({ samples, playable, members }: LandingProps) {
  return (
    <>
      <section className="hero">
        <div className="hero-text">
          <p className="eyebrow">For instructional designers</p>
          <h1>A portfolio where your courses actually play</h1>
        </div>
        <div className="hero-text">
          <p className="lead">{PITCH}</p>
          <div className="actions">
            <StartButton />
            <Link to="/examples" className="button large">
              See Examples
            </Link>
          </div>
          <p className="hint">
            <Link to="/examples/amara/ladders?play=lms">Play a sample course</Link> and watch what the LMS sees. Hiring?{" "}
            <Link to="/search">Search Portfolios</Link>
          </p>
        </div>
      </section>
      {playable && <SampleCourse {...playable} />}
      <section className="band">
        <h2>Built for the work that screenshots cannot show</h2>
        <Features />
      </section>
      <section className="band with-art">
        <h2>Three steps to a link</h2>
        <ol className="features steps">
          {Object.entries(STEPS).map(([heading, text]) => (
            <li key={heading}>
              <h3>{heading}</h3>
              <p>{text}</p>
            </li>
          ))}
        </ol>
        <figure className="band-art">
          {[...samples].reverse().map((sample) => (
            <ThemePreview key={sample.id} portfolio={sample} />
          ))}
          <figcaption className="hint">Sample work, by invented designers</figcaption>
        </figure>
      </section>
      <CallToAction members={members} />
    </>
  );
}
