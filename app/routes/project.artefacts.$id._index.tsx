import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { FileText, Link2, Video } from "lucide-react";
import { artefactsAt } from "~/components/projects/process-panel";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { deleteArtefact, moveArtefact } from "~/domain/projects/artefacts/editing.server";
import { type Artefact, artefactsPath, placesFor } from "~/domain/projects/artefacts/views";
import { editProjectPath } from "~/domain/projects/views";
import { managedView } from "~/domain/projects/views.server";
import { forMembers } from "~/http/audience.server";
import { submitOneOf } from "~/http/forms.server";
import { rowAction } from "~/http/row-actions.server";
import { DeleteControl, MoveButtons } from "~/ui/list-controls";

const ICONS = { pdf: FileText, video: Video, link: Link2, image: FileText };

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Artefacts");

export const loader = forMembers(({ viewer, param }) => managedView(viewer, param("id")));

export const action = forMembers((context) => {
  const { id: projectId } = managedView(context.viewer, context.param("id"));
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
  const { details, ...project } = useLoaderData<typeof loader>();
  return (
    <Page width="text" floatsNotices>
      <h1>Artefacts</h1>
      <p className="lead">Pictures, PDFs, video and links for “{project.title}”.</p>
      <div className="actions">
        <Link to={project.path} className="button primary">
          View project
        </Link>
        <Link to={editProjectPath(project)} className="button">
          Edit its text
        </Link>
      </div>
      {placesFor(details.template).map(({ value, label }) => (
        <section key={value} className="intro">
          <div className="heading-row">
            <h2 className="small-heading">{label}</h2>
            <Link to={`${artefactsPath(project)}/new?place=${value}`} className="button" aria-label={`Add to ${label}`}>
              Add
            </Link>
          </div>
          <ul className="rows">
            {artefactsAt(details, value).map((artefact, index, all) => (
              <Row key={artefact.id} artefact={artefact} isFirst={index === 0} isLast={index === all.length - 1} />
            ))}
          </ul>
        </section>
      ))}
    </Page>
  );
}

function Row({ artefact, isFirst, isLast }: { artefact: Artefact; isFirst: boolean; isLast: boolean }) {
  const { id, kind, picture, captionsUrl } = artefact;
  const [name, Icon] = [artefact.title || artefact.name, ICONS[kind]];
  return (
    <li>
      <div className="row-main with-thumb">
        <span className="thumb">{picture ? <img {...picture} sizes="5rem" alt="" /> : <Icon aria-hidden />}</span>
        <Link to={id} dir="auto">
          {name}
        </Link>
        {kind === "video" && !captionsUrl && <span className="badge">No captions</span>}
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
