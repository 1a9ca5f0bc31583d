import { TEMPLATES } from "~/domain/projects/process";
import { Radios } from "~/ui/choices";
import { WritingField } from "./writing-field";

const OPTIONS = Object.entries(TEMPLATES).map(([value, { name, about }]) => ({ value, label: name, hint: about }));

/** Every template's fields are in the form, which is why switching loses nothing. */
export function TemplateFields() {
  return (
    <div className="templates">
      <Radios
        name="process_template"
        label="Template"
        hint="Its phases follow your own text. Each template keeps its writing when you switch."
        options={OPTIONS}
      />
      {Object.entries(TEMPLATES).map(([template, { phases }]) => (
        <div key={template} className="template-phases" data-template={template}>
          {phases.map(({ key, name, prompt }) => (
            <WritingField key={key} name={key} label={name} hint={prompt} />
          ))}
        </div>
      ))}
    </div>
  );
}
