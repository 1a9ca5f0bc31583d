import { Link } from "@remix-run/react";
import { useSite } from "../site/use-site";

export function StartButton() {
  const { member, signUpIsOpen } = useSite();
  if (!member && !signUpIsOpen)
    return (
      <Link to="/search" className="button primary large">
        Browse the work
      </Link>
    );
  return (
    <Link to={member ? "/project/create" : "/register"} className="button primary large">
      {member ? "Add a project" : "Start your portfolio"}
    </Link>
  );
}

export function CallToAction({ members }: { members?: number | null }) {
  if (!useSite().signUpIsOpen) return null;
  return (
    <section className="closing-call">
      <h2>Let them play it</h2>
      <p className="lead">
        {members ? `Join ${members.toLocaleString("en-US")} designers on this site. ` : ""}
        It is free, and there is no credit card to give.
      </p>
      <StartButton />
    </section>
  );
}
