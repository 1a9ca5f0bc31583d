import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Card } from "~/components/projects/card";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { ownProjects } from "~/domain/projects/listing.server";
import { forMembers } from "~/http/audience.server";

export const meta: MetaFunction = () => titled("Your projects");

export const loader = forMembers(({ viewer }) => ({ projects: ownProjects(viewer) }));

export default function Account() {
  const { projects } = useLoaderData<typeof loader>();
  return (
    <Page>
      <h1>Your account</h1>
      <h2>Manage Projects</h2>
      {projects.length === 0 ? (
        <div className="empty">
          <p>You haven't added any projects yet.</p>
          <Link to="/project/create" className="button primary">
            Create Your First Project
          </Link>
        </div>
      ) : (
        <div className="cards">
          {projects.map((project) => (
            <Card key={project.id} project={project} />
          ))}
        </div>
      )}
    </Page>
  );
}
