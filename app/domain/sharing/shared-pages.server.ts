import { Refusal } from "~/platform/refusal";
import { getAccount } from "../accounts/records.server";
import type { Viewer } from "../accounts/viewer";
import { type Filter, facetsOf, filterWork, nextAmong } from "../portfolios/filtering";
import { asProfile } from "../portfolios/profiles.server";
import type { Portfolio, Profile } from "../portfolios/views";
import { findProject, type Project } from "../projects/records.server";
import { stopRows } from "../projects/tour/records.server";
import type { ProjectCard, ProjectView } from "../projects/views";
import { viewOf, workCardOf } from "../projects/views.server";
import { isWithheld } from "../projects/visibility";
import { count } from "./counting.server";
import {
  entriesOf,
  findShareLinkByToken,
  type ShareLink,
  shareCredentials,
  sharePath,
  stateOf,
} from "./records.server";
import type { TourEvent } from "./views";

/** How a request bears on the counts. */
export interface ShareVisit {
  /** It is a person's, and not a repeat. */
  isReader: boolean;
  /** They have already arrived at the link. */
  isWithin: boolean;
}

interface SharedView {
  link: ShareLink;
  /** The owner sees what the reader does, but by their own credentials, so that nothing they do is counted. */
  reader: Viewer;
  isOwner: boolean;
  shown: { alias: string; project: Project }[];
}

export function sharedPortfolio(
  viewer: Viewer,
  token: string,
  arrival: ShareVisit,
  filter: Filter = {},
): { portfolio: Portfolio; note: string } {
  const shared = open(viewer, token, arrival);
  const { matching: projects, filtering } = filterWork(
    shared.shown.map((entry) => sharedCard(shared, entry)),
    facetsOf,
    filter,
  );
  return { portfolio: { ...profileFor(shared), projects, filtering, isOwn: false }, note: shared.link.note };
}

export function sharedProject(viewer: Viewer, token: string, alias: string, arrival: ShareVisit) {
  const shared = open(viewer, token, arrival);
  const project = shared.shown.find((entry) => entry.alias === alias)?.project;
  if (!project) throw new Refusal("Project Not Found", { advice: "It is not part of this link.", status: 404 });
  if (arrival.isReader && !shared.isOwner) count(shared.link.id, project.id, "opened");
  const view: ProjectView = { ...asShared(viewOf(shared.reader, project), shared.link, alias), isOwn: false };
  const next = nextAmong(shared.shown, (entry) => entry.alias === alias);
  return { project: view, designer: profileFor(shared), next: next ? sharedCard(shared, next) : null };
}

export function countTour(viewer: Viewer, token: string, alias: string, event: TourEvent): void {
  const { link, shown, isOwner } = open(viewer, token, { isReader: false, isWithin: true });
  const project = shown.find((entry) => entry.alias === alias)?.project;
  if (project && !isOwner && stopRows(project.id).length > 0) count(link.id, project.id, event);
}

/** For the link's message form, which is not counted. */
export function sharedDesigner(viewer: Viewer, token: string): Profile {
  return profileFor(open(viewer, token, { isReader: false, isWithin: true }));
}

function open(viewer: Viewer, token: string, { isReader, isWithin }: ShareVisit): SharedView {
  const link = findShareLinkByToken(token);
  if (!link)
    throw new Refusal("This link does not open anything", {
      advice: "Part of it may have been cut off, or it may have been withdrawn. Please ask its sender for a new one.",
      status: 404,
    });
  if (stateOf(link) !== "open") {
    throw new Refusal("This link has closed", {
      advice: "Thank you for your interest. It has expired or been withdrawn, so please ask its sender for a new one.",
      status: 410,
    });
  }
  const isOwner = viewer.member?.id === link.ownerId;
  if (isReader && !isOwner && !isWithin) count(link.id, "", "opened");
  const shown = entriesOf(link.id).flatMap(({ alias, projectId }) => {
    const project = findProject(projectId);
    return project && !isWithheld(project) ? [{ alias, project }] : [];
  });
  return { link, isOwner, shown, reader: isOwner ? viewer : { ...shareCredentials(link.id), origins: viewer.origins } };
}

function profileFor({ link, reader }: SharedView): Profile {
  const path = sharePath(link.id);
  return { ...asProfile(reader, getAccount(link.ownerId)), path, messagePath: `${path}/message` };
}

function sharedCard({ reader, link }: SharedView, { alias, project }: SharedView["shown"][number]): ProjectCard {
  return asShared(workCardOf(reader, project), link, alias);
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
