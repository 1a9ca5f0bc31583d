import { Link } from "@remix-run/react";
import { deleteProjectPath, editProjectPath, type ProjectCard, projectPath } from "~/domain/projects/views";
import { Badges, Card } from "../projects/card";

export function OwnProjects({ projects, view }: { projects: ProjectCard[]; view: "cards" | "list" }) {
  if (view === "cards") {
    return (
      <div className="cards">
        {projects.map((project) => (
          <Card key={project.id} project={project}>
            <Manage project={project} />
          </Card>
        ))}
      </div>
    );
  }
  return (
    <ul className="rows">
      {projects.map((project) => (
        <li key={project.id}>
          <div className="row-main">
            <Link to={projectPath(project)} dir="auto">
              {project.title}
            </Link>
            <span className="hint">{project.year}</span>
            <Badges project={project} />
          </div>
          <Manage project={project} />
        </li>
      ))}
    </ul>
  );
}

function Manage({ project }: { project: ProjectCard }) {
  return (
    <div className="actions manage">
      <Link to={editProjectPath(project)} className="button" aria-label={`Edit ${project.title}`}>
        Edit
      </Link>
      <Link to={deleteProjectPath(project)} className="button quiet danger" aria-label={`Delete ${project.title}`}>
        Delete
      </Link>
    </div>
  );
}
