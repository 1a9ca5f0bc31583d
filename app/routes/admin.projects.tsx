import { Link, useLoaderData } from "@remix-run/react";
import { Badges } from "~/components/projects/card";
import { allProjects, markProject, marksForm } from "~/domain/admin/moderation.server";
import { parseOrRefuse } from "~/domain/fields";
import { deleteProject } from "~/domain/projects/editing.server";
import { projectPath } from "~/domain/projects/views";
import { forAdmins } from "~/http/audience.server";
import { submitOneOf } from "~/http/forms.server";
import { pageNumber, rowAction } from "~/http/row-actions.server";
import { Day } from "~/ui/day";
import { Empty } from "~/ui/empty";
import { DeleteControl, ListFilter, ListPager, RowButton } from "~/ui/list-controls";

export const loader = forAdmins(({ viewer, url }) =>
  allProjects(viewer, url.searchParams.get("q")?.trim() ?? "", pageNumber(url)),
);

export const action = forAdmins((context) =>
  submitOneOf(context.request, {
    mark: rowAction(context, (id, fields) => {
      markProject(context.viewer, id, parseOrRefuse(marksForm, fields));
      return "Project updated.";
    }),
    delete: rowAction(context, (id) => {
      deleteProject(context.viewer, id);
      return "Project deleted.";
    }),
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Projects() {
  const list = useLoaderData<typeof loader>();
  return (
    <>
      <h1>Projects</h1>
      <p className="lead">Featured projects lead the search page. A hidden one opens only for its owner and admins.</p>
      <ListFilter label="Title or author" />
      {list.data.length === 0 && <Empty>No projects match.</Empty>}
      <ul className="rows">
        {list.data.map((project) => {
          const { id, title, isFeatured, isHidden } = project;
          return (
            <li key={id}>
              <div className="row-main">
                <Link to={projectPath(project)} dir="auto">
                  {title}
                </Link>
                {isFeatured && <span className="badge">Featured</span>}
                <Badges project={project} />
                <p className="hint">
                  By {project.author.name} · <Day date={new Date(project.createdAt)} />
                </p>
              </div>
              <div className="row-acts">
                <RowButton fields={{ intent: "mark", id, is_featured: String(!isFeatured) }}>
                  {isFeatured ? "Unfeature" : "Feature"}
                </RowButton>
                <RowButton fields={{ intent: "mark", id, is_hidden: String(!isHidden) }}>
                  {isHidden ? "Unhide" : "Hide"}
                </RowButton>
                <DeleteControl
                  id={id}
                  name={title}
                  question={`Are you sure you want to delete the project "${title}"? This cannot be undone.`}
                />
              </div>
            </li>
          );
        })}
      </ul>
      <ListPager list={list} />
    </>
  );
}
