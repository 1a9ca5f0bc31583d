import { Link } from "@remix-run/react";
import { Circle, CircleCheck } from "lucide-react";
import type { Task } from "~/domain/portfolios/checklist.server";
import type { Portfolio } from "~/domain/portfolios/views";
import { ListPager, MoveButtons, RowButton } from "~/ui/list-controls";
import { Badges } from "../projects/card";
import { Cover } from "../projects/cover";

/** Only what is still missing is listed. */
export function Checklist({ tasks }: { tasks: Task[] }) {
  const missing = tasks.filter(({ isDone }) => !isDone);
  return (
    <ul className="checklist">
      {missing.length === 0 && (
        <li>
          <CircleCheck aria-hidden /> Nothing is missing. It is ready to send.
        </li>
      )}
      {missing.map(({ text, to }) => (
        <li key={text + to}>
          <Circle aria-hidden /> <Link to={to}>{text}</Link>
        </li>
      ))}
    </ul>
  );
}

export function ProjectOrder({ projects, paging }: Pick<Portfolio, "projects" | "paging">) {
  const { page = 1, totalPages = 1 } = paging ?? {};
  const first = projects[0]?.isLead ? 1 : 0;
  return (
    <>
      <ol className="rows">
        {projects.map((project, index) => (
          <li key={project.id}>
            <div className="row-main with-thumb">
              <div className="thumb">
                <Cover palette={project.palette} title="" picture={project.cover} sizes="5rem" />
              </div>
              <Link to={project.path} dir="auto">
                {project.title}
              </Link>
              {project.isLead && <span className="badge">Lead</span>}
              <Badges project={project} />
            </div>
            <div className="row-acts">
              {!project.isLead && (
                <MoveButtons
                  id={project.id}
                  name={project.title}
                  isFirst={page === 1 && index === first}
                  isLast={page === totalPages && index === projects.length - 1}
                />
              )}
              <RowButton
                fields={{ intent: "move", way: project.isLead ? "unlead" : "lead", id: project.id }}
                label={`${project.isLead ? "Remove as lead" : "Make lead"}: ${project.title}`}
              >
                {project.isLead ? "Remove as lead" : "Make lead"}
              </RowButton>
            </div>
          </li>
        ))}
      </ol>
      <ListPager list={{ page, totalPages }} />
      <div className="actions">
        <Link to="/project/create" className="button">
          Add a project
        </Link>
        <Link to="/account/projects" className="button quiet">
          Manage projects
        </Link>
      </div>
    </>
  );
}
