import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Artefacts } from "~/components/projects/artefacts";
import { Page } from "~/components/site/page";
import { pageTitle, useSite } from "~/components/site/use-site";
import { managedProject } from "~/domain/projects/access.server";
import { saveArtefact } from "~/domain/projects/artefacts/editing.server";
import { artefactForm } from "~/domain/projects/artefacts/forms";
import { savedArtefact } from "~/domain/projects/artefacts/records.server";
import { artefactsPath, placeOf, placesFor } from "~/domain/projects/artefacts/views";
import { managedView } from "~/domain/projects/views.server";
import { formValues } from "~/domain/revisions.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { forMembers } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Refusal } from "~/platform/refusal";
import { Checkbox, Select, TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { UploadField } from "~/ui/upload-field";

const NEW = "new";

export const meta: MetaFunction = ({ matches, params }) =>
  pageTitle(matches, params.artefactId === NEW ? "Add an artefact" : "Edit artefact");

export const loader = forMembers(({ viewer, url, param }) => {
  const { id, details } = managedView(viewer, param("id"));
  const artefact = details.artefacts.find((one) => one.id === param("artefactId"));
  if (!artefact && param("artefactId") !== NEW) throw new Refusal("Artefact Not Found", { status: 404 });
  const place = placeOf({ place: url.searchParams.get("place") ?? "work" }, details.template);
  return {
    listPath: artefactsPath({ id }),
    artefact,
    values: artefact ? formValues(savedArtefact(managedProject(viewer, id), artefact.id)) : { place },
    places: placesFor(details.template),
    rules: { file: UPLOAD_KINDS.artefact.rule(), captions: UPLOAD_KINDS.captions.rule() },
  };
});

export const action = forMembers((context) => {
  const project = managedProject(context.viewer, context.param("id"));
  const id = context.param("artefactId") === NEW ? undefined : context.param("artefactId");
  return submitWithUploads(
    context,
    {
      schema: artefactForm,
      uploads: { file: UPLOAD_KINDS.artefact, captions: UPLOAD_KINDS.captions },
      saved: id ? () => savedArtefact(project, id) : undefined,
    },
    async (changes) => {
      saveArtefact(context.viewer, project.id, changes, id);
      return redirectWithNotice(context.request, artefactsPath(project), id ? "Artefact updated." : "Artefact added.");
    },
  );
});

export { clientAction } from "~/components/site/client-action";

export default function EditArtefact() {
  const { listPath, artefact, values, places, rules } = useLoaderData<typeof loader>();
  return (
    <Page width="text">
      <h1>{artefact ? "Edit artefact" : "Add an artefact"}</h1>
      {artefact && <Artefacts artefacts={[artefact]} />}
      <Form hasFiles values={values} writer={useSite().member?.username} savedAt={listPath}>
        <UploadField
          name="file"
          label={artefact?.size ? "Replace the file" : "File"}
          hint={`A JPG, PNG or GIF picture up to 10 MB, or a PDF or an MP4 or WebM video up to ${rules.file.limit}.`}
          accept=".jpg,.jpeg,.png,.gif,.pdf,.mp4,.m4v,.webm"
          sendTo="/hold/artefact"
          rule={rules.file}
        />
        <TextField
          name="url"
          label="Or a link"
          type="url"
          hint="A prototype, a document or a video that is hosted elsewhere."
        />
        {artefact?.size && (
          <Checkbox name="remove_file" label="Remove the current file" hint="Tick this to use the link in its place." />
        )}
        <TextField name="title" label="Title" hint="What it is, such as “Storyboard, second draft”." />
        <TextArea name="caption" label="Caption" hint="What a reader should notice." rows={2} />
        <TextField name="alt" label="Alt text" hint="Needed for a picture: say what it shows." />
        <UploadField
          name="captions"
          label="Video subtitles"
          hint="For a video: its captions, as a .vtt or .srt file."
          accept=".vtt,.srt"
          sendTo="/hold/captions"
          rule={rules.captions}
        />
        {artefact?.captionsUrl && <Checkbox name="remove_captions" label="Remove the current subtitles" />}
        <Select name="place" label="Where it appears" options={places} />
        <div className="actions">
          <Submit>Save artefact</Submit>
          <Link to={listPath} className="button quiet">
            Cancel
          </Link>
        </div>
      </Form>
    </Page>
  );
}
