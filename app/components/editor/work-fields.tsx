import type { CourseSettings } from "~/domain/courses/views";
import { ARTEFACT_EXTENSIONS } from "~/domain/files/media-kinds";
import type { UploadRule } from "~/domain/files/upload";
import { TextArea, TextField } from "~/ui/fields";
import { Submit } from "~/ui/form";
import { UploadField } from "~/ui/upload-field";
import { describeArtefact } from "../artefacts/kinds";
import { ArtefactThumb } from "../artefacts/thumb";
import { CourseFields } from "../courses/course-fields";
import { useFigures } from "./figure-store";

export function WorkFields({ course, courseRule }: { course?: CourseSettings | null; courseRule: UploadRule }) {
  const { saved, placed, rule } = useFigures();
  const pieces = saved.filter(({ id, place, inText }) => place === "work" && !inText && !placed.has(id));
  return (
    <>
      <TextField name="title" label="Title" required />
      <TextArea
        name="description"
        label="Description"
        hint="A sentence or two. Its first 100 characters appear on the project's card."
        rows={2}
      />
      <CourseFields course={course} rule={courseRule} titleField="title" />
      {pieces.map((artefact) => (
        <div key={artefact.id} className="file-row with-thumb">
          <ArtefactThumb artefact={artefact} />
          <div>
            <strong dir="auto">{artefact.title || artefact.name}</strong>
            <span className="hint">{describeArtefact(artefact)}</span>
          </div>
        </div>
      ))}
      <UploadField
        name="work_file"
        label="A video, PDF or other file"
        hint={`Audio, pictures, PowerPoint and Word are taken too. Up to ${rule.limit}.`}
        accept={ARTEFACT_EXTENSIONS}
        sendTo="/hold/artefact"
        rule={rule}
      />
      <TextField
        name="work_link"
        label="A link or embed code"
        hint="From YouTube, Vimeo, Genially, Canva, Figma, Google Slides and others, or any https page. It plays in place."
        inputMode="url"
      />
      <div className="actions">
        <Submit className="button" busyLabel={null} name="next_page" value="artefacts">
          Add artefacts
        </Submit>
        <p className="hint">Saves, then lists them all to name, order or delete.</p>
      </div>
    </>
  );
}
