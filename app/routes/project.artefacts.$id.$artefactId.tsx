import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Artefacts } from "~/components/artefacts/artefacts";
import { linkAdvice } from "~/components/editor/link-advice";
import { Page } from "~/components/site/page";
import { pageTitle, useSite } from "~/components/site/use-site";
import { ARTEFACT_EXTENSIONS } from "~/domain/files/media-kinds";
import { managedProject } from "~/domain/projects/access.server";
import { saveArtefact } from "~/domain/projects/artefacts/editing.server";
import { artefactForm } from "~/domain/projects/artefacts/forms";
import { savedArtefact } from "~/domain/projects/artefacts/records.server";
import { artefactsPath, LAYOUTS, lacksAltText, placeOf, placesFor } from "~/domain/projects/artefacts/views";
import { managedArtefacts } from "~/domain/projects/views.server";
import { formValues } from "~/domain/revisions.server";
import { ARTEFACT_UPLOADS, UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { forMembers } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Refusal } from "~/platform/refusal";
import { Checkbox, Select, TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { UploadField } from "~/ui/upload-field";

const NEW = "new";
const WIDTHS = Object.entries(LAYOUTS).map(([value, label]) => ({ value, label }));

export const meta: MetaFunction = ({ matches, params }) =>
  pageTitle(matches, params.artefactId === NEW ? "Add an artefact" : "Edit artefact");

export const loader = forMembers(({ viewer, url, param }) => {
  const project = managedProject(viewer, param("id"));
  const { id, processTemplate } = project;
  const artefact = managedArtefacts(viewer, id).find((one) => one.id === param("artefactId"));
  if (!artefact && param("artefactId") !== NEW) throw new Refusal("Artefact Not Found", { status: 404 });
  const place = placeOf({ place: url.searchParams.get("place") ?? "work" }, processTemplate);
  return {
    listPath: artefactsPath({ id }),
    artefact,
    values: artefact ? formValues(savedArtefact(project, artefact.id)) : { place },
    places: placesFor(processTemplate),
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
      uploads: ARTEFACT_UPLOADS,
      saved: id ? () => savedArtefact(project, id) : undefined,
    },
    async (changes) => {
      const savedId = saveArtefact(context.viewer, project.id, changes, id);
      const saved = managedArtefacts(context.viewer, project.id).find((one) => one.id === savedId);
      if (!id && saved && lacksAltText(saved)) {
        const text = "The picture is added, and needs alt text for people who cannot see it.";
        return redirectWithNotice(context.request, `${artefactsPath(project)}/${savedId}`, { tone: "info", text });
      }
      return redirectWithNotice(context.request, artefactsPath(project), id ? "Artefact updated." : "Artefact added.");
    },
  );
});

export { clientAction } from "~/components/site/client-action";

export default function EditArtefact() {
  const { listPath, artefact, values, places, rules } = useLoaderData<typeof loader>();
  const advice = artefact?.kind === "link" && linkAdvice(artefact.url, artefact.isPlainLink);
  return (
    <Page width="text">
      <h1>{artefact ? "Edit artefact" : "Add an artefact"}</h1>
      {artefact && <Artefacts artefacts={[artefact]} />}
      <Form key={artefact?.id} hasFiles values={values} writer={useSite().member?.username} savedAt={listPath}>
        <UploadField
          name="file"
          label={artefact?.size ? "Replace the file" : "File"}
          hint={`A picture of up to 10 MB, or a PDF, video, audio, PowerPoint or Word file of up to ${rules.file.limit}.`}
          accept={ARTEFACT_EXTENSIONS}
          sendTo="/hold/artefact"
          rule={rules.file}
        />
        <TextField
          name="url"
          label="Or a link"
          inputMode="url"
          hint={advice || "A link or an embed code, from YouTube, Genially, Figma and others, or any https page."}
        />
        <Checkbox name="is_plain_link" label="Show it as a plain link" hint="Otherwise it plays in place." />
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
        <TextArea name="transcript" label="Transcript" hint="For audio or video: what is said." rows={3} />
        {artefact?.inText ? (
          <>
            <input type="hidden" name="place" value={artefact.place} />
            <Select name="layout" label="Its width in the text" options={WIDTHS} />
          </>
        ) : (
          <Select name="place" label="Where it appears" options={places} />
        )}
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
