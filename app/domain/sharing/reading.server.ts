import { Refusal } from "~/platform/refusal";
import type { Viewer } from "../accounts/viewer";
import { accountWithId, asProfile } from "../portfolios/profiles.server";
import type { Portfolio } from "../portfolios/views";
import { findProject, type Project } from "../projects/records.server";
import type { ProjectCard, ProjectView } from "../projects/views";
import { cardOf, viewOf } from "../projects/views.server";
import { count } from "./counting.server";
import { isShareable } from "./links.server";
import { entriesOf, linkWithToken, type ShareLink, shareCredentials, sharePath, stateOf } from "./records.server";

/** How a request bears on the counts. */
export interface Arrival {
  isReader: boolean;
  /** It came from another of the link's own pages. */
  isWithin: boolean;
}

interface Reading {
  link: ShareLink;
  /** The owner sees what the reader does, but by their own credentials, so that nothing they do is counted. */
  reader: Viewer;
  isOwner: boolean;
  shown: { alias: string; project: Project }[];
}

export function sharedPortfolio(
  viewer: Viewer,
  token: string,
  arrival: Arrival,
): { portfolio: Portfolio; note: string } {
  const reading = open(viewer, token, arrival);
  const projects = reading.shown.map(({ alias, project }) =>
    asShared(cardOf(reading.reader, project), reading.link, alias),
  );
  return { portfolio: { ...profileFor(reading), projects, isOwn: false }, note: reading.link.note };
}

export function sharedProject(viewer: Viewer, token: string, alias: string, arrival: Arrival) {
  const reading = open(viewer, token, arrival);
  const project = reading.shown.find((entry) => entry.alias === alias)?.project;
  if (!project) throw new Refusal("Project Not Found\nIt is not part of this link.", { status: 404 });
  if (arrival.isReader && !reading.isOwner) count(reading.link.id, project.id, "opened");
  const view: ProjectView = { ...asShared(viewOf(reading.reader, project), reading.link, alias), isOwn: false };
  return { project: view, designer: profileFor(reading) };
}

function open(viewer: Viewer, token: string, { isReader, isWithin }: Arrival): Reading {
  const link = linkWithToken(token);
  if (!link)
    throw new Refusal(
      "This link does not open anything\nPart of it may have been cut off, or it may have been withdrawn. Please ask its sender for a new one.",
      { status: 404 },
    );
  if (stateOf(link) !== "open") {
    throw new Refusal(
      "This link has closed\nThank you for your interest. It has expired or been withdrawn, so please ask its sender for a new one.",
      { status: 410 },
    );
  }
  const isOwner = viewer.member?.id === link.ownerId;
  if (isReader && !isOwner && !isWithin) count(link.id, "", "opened");
  const shown = entriesOf(link.id).flatMap(({ alias, projectId }) => {
    const project = findProject(projectId);
    return project && isShareable(project) ? [{ alias, project }] : [];
  });
  return { link, isOwner, shown, reader: isOwner ? viewer : { ...shareCredentials(link.id), origins: viewer.origins } };
}

function profileFor({ link, reader }: Reading) {
  return { ...asProfile(reader, accountWithId(link.ownerId)), path: sharePath(link.id) };
}

/** To its reader nothing in the link is locked or unlisted. */
function asShared<Card extends ProjectCard>(card: Card, link: ShareLink, alias: string): Card {
  return {
    ...card,
    id: alias,
    path: `${sharePath(link.id)}/${alias}`,
    isProtected: false,
    visibility: "public",
    isLead: false,
  };
}
