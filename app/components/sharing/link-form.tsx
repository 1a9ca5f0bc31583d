import { Link } from "@remix-run/react";
import type { ProjectCard } from "~/domain/projects/views";
import { listOf } from "~/ui/choices";
import { FieldNotes } from "~/ui/field";
import { TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { useField, useFormState } from "~/ui/form-state";
import { Badges } from "../projects/card";

type Choice = Pick<ProjectCard, "id" | "title" | "visibility" | "isProtected" | "isHidden">;

interface LinkFormProps {
  projects: Choice[];
  values: Record<string, unknown>;
  submitLabel: string;
  cancelTo: string;
}

export function LinkForm({ projects, values, submitLabel, cancelTo }: LinkFormProps) {
  return (
    <Form values={values} savedAt={cancelTo} className="form text-width">
      <TextField name="label" label="Label" hint="Only you see it. For example, the employer and the role." required />
      <TextArea name="note" label="Note to the reader" hint="Shown above the projects." />
      <ProjectChoices projects={projects} />
      <TextField
        name="expires_at"
        label="Expires"
        type="date"
        hint="Optional. The link works to the end of that day, in UTC."
      />
      <div className="actions">
        <Submit>{submitLabel}</Submit>
        <Link to={cancelTo} className="button quiet">
          Cancel
        </Link>
      </div>
    </Form>
  );
}

function ProjectChoices({ projects }: { projects: Choice[] }) {
  const field = useField("project_ids", true);
  const { values } = useFormState();
  return (
    <fieldset id={field.id} className="field" tabIndex={-1} aria-describedby={field.control["aria-describedby"]}>
      <legend>Projects</legend>
      <FieldNotes
        field={field}
        hint="The reader needs no password for those that you tick. The numbers set their order. A draft is not shown until you publish it, and cannot be added."
      />
      <ul className="rows link-choices">
        {projects.map((project, index) => (
          <li key={project.id}>
            <div className="choice">
              <input
                id={`share-${project.id}`}
                type="checkbox"
                name="project_ids"
                value={project.id}
                defaultChecked={listOf(field.value).includes(project.id)}
              />
              <label htmlFor={`share-${project.id}`} dir="auto">
                {project.title}
              </label>
              <Badges project={project} />
            </div>
            <input
              type="number"
              name={`place_${project.id}`}
              min={1}
              aria-label={`Order of ${project.title}`}
              defaultValue={String(values[`place_${project.id}`] ?? index + 1)}
            />
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
