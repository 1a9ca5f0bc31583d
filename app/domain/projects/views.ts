import type { PlayableCourse } from "../courses/views";
import type { Picture } from "../files/picture";
import type { Artefact } from "./artefacts/views";
import type { Impact, Tile } from "./impact";
import type { ProjectKind, Template } from "./process";
import { type Section, sectionQuery } from "./sections";
import type { Visibility } from "./visibility";

export const PALETTES = 6;

/** All that anyone sees of a protected project until it is unlocked. */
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
  /** The colours of its typographic cover. Projects made one after another get different ones. */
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
  course: PlayableCourse | null;
  /** Set when this viewer may download the course's package. */
  downloadName: string | null;
  imageUrl: string;
  allowDownload: boolean;
  membersSkipPassword: boolean;
  updatedAt: Date;
}

export interface ProjectView extends ProjectCard {
  /** Null while the project is locked. */
  details: ProjectDetails | null;
  isOwn: boolean;
}

export function projectPath(project: { id: string }): string {
  return `/project/${project.id}`;
}

export function editProjectPath(project: { id: string }, section?: Section): string {
  return `/project/edit/${project.id}${sectionQuery(section)}`;
}

export function deleteProjectPath(project: { id: string }): string {
  return `/project/delete/${project.id}`;
}
