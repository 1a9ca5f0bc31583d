import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { OwnProjects } from "~/components/account/project-list";
import { ownProjects } from "~/domain/projects/listing.server";
import { forMembers } from "~/http/audience.server";
import { pageNumber } from "~/http/row-actions.server";
import { Empty } from "~/ui/empty";
import { ListPager } from "~/ui/list-controls";

export const loader = forMembers(({ viewer, url }) => ownProjects(viewer, pageNumber(url)));

export default function Projects() {
  const { data: projects, ...list } = useLoaderData<typeof loader>();
  const view = useSearchParams()[0].get("view") === "list" ? "list" : "cards";
  return (
    <>
      <div className="heading-row">
        <h2>Manage Projects</h2>
        <div className="actions">
          <Link to="?view=cards" className="chip" aria-current={view === "cards" || undefined} preventScrollReset>
            Cards
          </Link>
          <Link to="?view=list" className="chip" aria-current={view === "list" || undefined} preventScrollReset>
            List
          </Link>
          <Link to="/project/create" className="button primary">
            + Add New Project
          </Link>
        </div>
      </div>
      {projects.length > 0 ? (
        <OwnProjects projects={projects} view={view} />
      ) : (
        <Empty action="Create Your First Project" to="/project/create">
          You haven't added any projects yet.
        </Empty>
      )}
      <ListPager list={list} />
    </>
  );
}
