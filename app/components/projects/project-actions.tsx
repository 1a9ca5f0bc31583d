import { Link } from "@remix-run/react";
import { Code, Download, Images, MessageSquare, Pencil, Printer, Route, Send } from "lucide-react";
import { embedCode } from "~/domain/discovery/embedding";
import { artefactsPath } from "~/domain/projects/artefacts/views";
import { tourPath } from "~/domain/projects/tour/views";
import { editProjectPath, type ProjectView } from "~/domain/projects/views";
import { SHARE_LINKS_PATH } from "~/domain/sharing/views";
import { CopyButton } from "~/ui/copy-button";
import { Dialog } from "~/ui/dialog";
import { useScripted } from "~/ui/use-scripted";

interface ActionsProps {
  project: ProjectView;
  origin: string;
}

export function OwnerActions({ project, url }: { project: ProjectView; url: string }) {
  const isDraft = project.visibility === "draft";
  return (
    <div className="actions">
      <Link to={editProjectPath(project)} className="button">
        <Pencil aria-hidden /> Edit
      </Link>
      <Link to={artefactsPath(project)} className="button">
        <Images aria-hidden /> Artefacts
      </Link>
      {project.details?.course && (
        <a href={tourPath(project)} className="button">
          <Route aria-hidden /> Tour
        </a>
      )}
      {!project.isHidden && (
        <Link to={`/account/reviews/new?project=${project.id}`} className="button">
          <MessageSquare aria-hidden /> Send for review
        </Link>
      )}
      {!isDraft && <CopyButton text={url} label="Copy link" />}
      {!isDraft && (project.isProtected || project.visibility === "unlisted") && (
        <Link to={`${SHARE_LINKS_PATH}/new?project=${project.id}`} className="button">
          <Send aria-hidden /> Make a share link
        </Link>
      )}
    </div>
  );
}

export function VisitorActions({ project, origin, readOnly }: ActionsProps & { readOnly: boolean }) {
  return (
    <div className="actions visitor-actions">
      {project.details?.downloadName && (
        <a href={`/api/projects/${project.id}/download-course-zip`} className="button" rel="nofollow">
          <Download aria-hidden /> Download zip
        </a>
      )}
      {!readOnly && project.visibility !== "draft" && <EmbedDialog project={project} origin={origin} />}
      {useScripted() && (
        <button type="button" className="button" onClick={() => print()}>
          <Printer aria-hidden /> Print
        </button>
      )}
    </div>
  );
}

function EmbedDialog({ project, origin }: ActionsProps) {
  const snippet = embedCode(project, origin);
  const opener = (
    <>
      <Code aria-hidden /> Embed
    </>
  );
  return (
    <Dialog opener={opener} title="Embed this project">
      <div className="field">
        <label htmlFor="embed-code">Embed code</label>
        <p className="hint">
          Paste it into another site's HTML.
          {project.isProtected && " Because this project is protected, the embed offers a link to it in a new tab."}
        </p>
        <textarea
          id="embed-code"
          className="code"
          rows={5}
          readOnly
          value={snippet}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </div>
      <CopyButton text={snippet} label="Copy Code" className="button primary" />
    </Dialog>
  );
}
