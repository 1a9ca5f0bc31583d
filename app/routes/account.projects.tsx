import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { DropWork } from "~/components/account/drop-work";
import { OwnProjects } from "~/components/account/project-list";
import { ownProjects } from "~/domain/projects/listing.server";
import { ANY_WORK, draftFromFile, dropForm } from "~/domain/uploads/dropping.server";
import { forMembers } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice, withPageLoad } from "~/http/notices.server";
import { pageNumber } from "~/http/row-actions.server";
import { Empty } from "~/ui/empty";
import { ListPager } from "~/ui/list-controls";

export const loader = forMembers(({ viewer, url }) => ({
  ...ownProjects(viewer, pageNumber(url)),
  rule: ANY_WORK.rule(),
}));

export const action = forMembers((context) =>
  submitWithUploads(context, { schema: dropForm, uploads: { work: ANY_WORK } }, async ({ work_held }) => {
    const path = await draftFromFile(context.viewer, work_held);
    return withPageLoad(redirectWithNotice(context.request, path, "Saved as a draft, which only you can see."));
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Projects() {
  const { data: projects, rule, ...list } = useLoaderData<typeof loader>();
  const view = useSearchParams()[0].get("view") === "list" ? "list" : "cards";
  return (
    <>
      <div id="add" className="heading-row">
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
      <DropWork rule={rule} />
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
