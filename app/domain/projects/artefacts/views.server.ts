import { formatBytes } from "~/platform/format";
import type { Credentials, MemberViewer, Origins } from "../../accounts/viewer";
import type { Reason } from "../../files/grants.server";
import { mediaKindOf } from "../../files/media-kinds";
import { findFile, type StoredFile } from "../../files/records.server";
import { documentUrl, filePicture, filePoster, viewerUrl } from "../../files/views.server";
import { embedFor, isOwnAddress } from "../../providers/embeds";
import type { ProjectWithText } from "../text.server";
import { figuresInText } from "./in-text.server";
import type { ArtefactRow } from "./records.server";
import { type Artefact, BLANK_ARTEFACT } from "./views";

/** `reason` opens the project's files. A preview also has files that are only held, which open by the viewer's session. */
export function artefactViews(
  viewer: Credentials & { origins: Origins },
  project: ProjectWithText,
  rows: ArtefactRow[],
  reason: Reason,
): Artefact[] {
  const fields = rows.length > 0 ? figuresInText(project, project.processTemplate) : undefined;
  return rows.map(({ id, place, layout, title, caption, alt, transcript, url, isPlainLink, fileId, captionsId }) => {
    const [file, captions] = [fileId, captionsId].map((one) => (one ? findFile(one) : undefined));
    const opening = file?.state === "current" ? reason : sessionReason(viewer);
    return {
      ...BLANK_ARTEFACT,
      ...{ id, place, layout, title, caption, alt, transcript, inText: fields?.get(id) ?? null },
      ...(file ? fileView(viewer.origins, file, opening) : linkView(viewer.origins, url, isPlainLink)),
      captionsUrl: captions ? documentUrl(viewer.origins, captions, reason) : null,
    };
  });
}

/** How a held upload will look, for the editor. */
export function heldArtefactView(viewer: MemberViewer, file: StoredFile): Artefact {
  return { ...BLANK_ARTEFACT, id: file.id, ...fileView(viewer.origins, file, sessionReason(viewer)) };
}

function sessionReason({ sessionId }: Credentials): Reason {
  return { kind: "session", proof: sessionId ?? "" };
}

function fileView(origins: Origins, file: StoredFile, reason: Reason) {
  const picture = filePicture(origins, file, reason);
  return {
    kind: mediaKindOf(file.mediaType),
    url: picture?.src ?? documentUrl(origins, file, reason),
    name: file.name,
    size: formatBytes(file.bytes),
    picture,
    poster: filePoster(origins, file, reason),
    viewerUrl: viewerUrl(origins, file, reason),
  };
}

function linkView(origins: Origins, url: string, isPlainLink: boolean) {
  const embed = isPlainLink ? null : embedFor(url);
  return {
    kind: "link" as const,
    url,
    name: URL.parse(url)?.hostname.replace(/^www\./, "") ?? "",
    isPlainLink,
    embed: embed && !isOwnAddress(embed.src, origins) ? embed : null,
  };
}
