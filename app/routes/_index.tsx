import { Link } from "@remix-run/react";
import { Page } from "~/components/site/page";

export default function Landing() {
  return (
    <Page>
      <div className="statement">
        <h1>A portfolio where your courses actually play</h1>
        <p className="lead">Drop in the zip that your authoring tool made, and send one link.</p>
        <Link to="/register" className="button primary">
          Sign Up Free
        </Link>
      </div>
    </Page>
  );
}
