import { Link } from "@remix-run/react";

export function SampleHeader() {
  return (
    <header className="site-header strip">
      <p>
        <strong>Sample portfolio.</strong> The person, clients and figures are invented.
      </p>
      <nav aria-label="Main">
        <Link to="/examples">All examples</Link>
      </nav>
    </header>
  );
}
