import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { isOfficeFile } from "~/components/artefacts/kinds";
import { ArtefactThumb } from "~/components/artefacts/thumb";
import { useVideoFrames } from "~/components/artefacts/use-video-frames";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { managedProject } from "~/domain/projects/access.server";
import { deleteArtefact, moveArtefact } from "~/domain/projects/artefacts/editing.server";
import { type Artefact, artefactsAt, artefactsPath, lacksAltText, placesFor } from "~/domain/projects/artefacts/views";
import { editProjectPath, projectPath } from "~/domain/projects/views";
import { managedArtefacts } from "~/domain/projects/views.server";
import { forMembers } from "~/http/audience.server";
import { submitOneOf } from "~/http/forms.server";
import { rowAction } from "~/http/row-actions.server";
import { DeleteControl, MoveButtons } from "~/ui/list-controls";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Artefacts");

export const loader = forMembers(({ viewer, param }) => {
  const { id, title, processTemplate: template } = managedProject(viewer, param("id"));
  return { id, title, template, artefacts: managedArtefacts(viewer, id) };
});

export const action = forMembers((context) => {
  const { id: projectId } = managedProject(context.viewer, context.param("id"));
  return submitOneOf(context.request, {
    move: rowAction(context, (id, { way }) => {
      moveArtefact(context.viewer, projectId, id, way === "up" ? -1 : 1);
      return "Order saved.";
    }),
    delete: rowAction(context, (id) => {
      deleteArtefact(context.viewer, projectId, id);
      return "Artefact deleted.";
    }),
  });
});

export { clientAction } from "~/components/site/client-action";

export default function ProjectArtefacts() {
  const project = useLoaderData<typeof loader>();
  const inText = project.artefacts.filter((artefact) => artefact.inText);
  useVideoFrames(project.id, project.artefacts);
  return (
    <Page width="text" floatsNotices>
      <h1>Artefacts</h1>
      <p className="lead">Pictures, documents, recordings and links for “{project.title}”.</p>
      <div className="actions">
        <Link to={projectPath(project)} className="button primary">
          View project
        </Link>
        <Link to={editProjectPath(project, "write-up")} className="button">
          Edit its text
        </Link>
      </div>
      {placesFor(project.template).map(({ value, label }) => (
        <section key={value} className="intro">
          <div className="heading-row">
            <h2 className="small-heading">{label}</h2>
            <Link to={`${artefactsPath(project)}/new?place=${value}`} className="button" aria-label={`Add to ${label}`}>
              Add
            </Link>
          </div>
          <ul className="rows">
            {artefactsAt(project, value).map((artefact, index, all) => (
              <Row key={artefact.id} artefact={artefact} isFirst={index === 0} isLast={index === all.length - 1} />
            ))}
          </ul>
        </section>
      ))}
      {inText.length > 0 && (
        <section className="intro">
          <h2 className="small-heading">In the text</h2>
          <ul className="rows">
            {inText.map((artefact) => (
              <Row key={artefact.id} artefact={artefact} isFirst isLast />
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}

function Row({ artefact, isFirst, isLast }: { artefact: Artefact; isFirst: boolean; isLast: boolean }) {
  const { id, kind, captionsUrl, transcript } = artefact;
  const name = artefact.title || artefact.name;
  return (
    <li>
      <div className="row-main with-thumb">
        <ArtefactThumb artefact={artefact} />
        <Link to={id} dir="auto">
          {name}
        </Link>
        {kind === "video" && !captionsUrl && <span className="badge">No captions</span>}
        {kind === "audio" && !transcript && <span className="badge">No transcript</span>}
        {lacksAltText(artefact) && <span className="badge">No alt text</span>}
        {isOfficeFile(artefact) && <span className="badge">Download only: add a PDF of it</span>}
      </div>
      <div className="row-acts">
        {!(isFirst && isLast) && <MoveButtons id={id} name={name} isFirst={isFirst} isLast={isLast} />}
        <Link to={id} className="button quiet" aria-label={`Edit ${name}`}>
          Edit
        </Link>
        <DeleteControl id={id} name={name} question={`Delete ${name}?`} />
      </div>
    </li>
  );
}
