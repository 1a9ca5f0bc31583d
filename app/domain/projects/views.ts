import type { PlayableCourse } from "../courses/views";
import type { Picture } from "../files/picture";
import type { Artefact } from "./artefacts/views";
import type { Impact, Tile } from "./impact";
import type { Piece } from "./pieces";
import type { ProjectKind, Template } from "./process";
import { type Section, sectionQuery } from "./sections";
import type { Stop } from "./tour/views";
import type { Visibility } from "./visibility";

/** They share no factor, so 60 covers in a row all differ. */
export const PALETTES = 12;
export const MOTIFS = 5;

/** The one figure that stands for a project. */
export interface Result {
  figure: string;
  label: string;
  isProjected: boolean;
}

export interface Work {
  piece: Piece;
  kind: ProjectKind;
  tools: string[];
  result: Result | null;
}

/** Less `work`, it is all that anyone sees of a protected project until it is unlocked. */
export interface ProjectCard {
  id: string;
  /** Where its card leads, which differs in a sample, a share link and an exported site. */
  path: string;
  title: string;
  /** The start of the description. */
  summary: string;
  author: { id: string; username: string; name: string };
  year: number | null;
  tags: string[];
  isProtected: boolean;
  /** An imported draft that needs a password, or its owner's word that it does not. */
  wasProtected?: boolean;
  isFeatured: boolean;
  isLead: boolean;
  isHidden: boolean;
  visibility: Visibility;
  cover: Picture | null;
  /** The cover was taken from an artefact, which the project's own page already shows. */
  isCoverBorrowed?: true;
  work?: Work;
  /** The colours and motif of its typographic cover. Projects made one after another get different ones. */
  palette: number;
  /** In ISO 8601, so that a card survives a trip through JSON. */
  createdAt: string;
}

export interface ProjectDetails {
  description: string;
  client: string;
  role: string;
  audience: string;
  kind: ProjectKind;
  url: string;
  tools: string[];
  /** Sanitised HTML. */
  content: string;
  /** Sanitised HTML. */
  process: string;
  template: Template;
  /** Sanitised HTML, for the chosen template's phases alone. */
  phases: Record<string, string>;
  artefacts: Artefact[];
  /** Its files' addresses are private, and strangers' courses share their origin. */
  needsIsolation: boolean;
  impact: Impact;
  figures: Tile[];
  /** Its best figure, or else the opening of its impact summary. */
  result: Result | null;
  course: PlayableCourse | null;
  /** Set when this viewer may download the course's package. */
  /** The stops that visitors are shown, in order. */
  stops: Stop[];
  downloadName: string | null;
  imageUrl: string;
  allowDownload: boolean;
  membersSkipPassword: boolean;
  updatedAt: Date;
}

export interface ProjectView extends ProjectCard {
  /** Null while the project is locked. */
  details: ProjectDetails | null;
  /** Absent while it is locked. */
  piece?: Piece;
  isOwn: boolean;
}

export function projectPath(project: { id: string }): string {
  return `/project/${project.id}`;
}

/** Its readable address if it is listed, which is then the canonical one. */
export function canonicalPath(
  project: { id: string; slug: string | null; visibility: Visibility; isHidden: boolean },
  username: string,
): string {
  const isListed = project.visibility === "public" && !project.isHidden;
  return isListed && project.slug ? `/portfolio/${username}/${encodeURIComponent(project.slug)}` : projectPath(project);
}

export function editProjectPath(project: { id: string }, section?: Section): string {
  return `/project/edit/${project.id}${sectionQuery(section)}`;
}

export function deleteProjectPath(project: { id: string }): string {
  return `/project/delete/${project.id}`;
}
