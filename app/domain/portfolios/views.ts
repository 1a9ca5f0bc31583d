import type { Picture } from "../files/picture";
import type { ProjectCard } from "../projects/views";
import type { About } from "./about";
import type { Filtering } from "./filtering";
import type { Look } from "./look";
import type { Theme } from "./themes";

export const AVAILABILITIES = {
  roles: "Open to new roles",
  freelance: "Available for freelance work",
  both: "Open to roles and freelance work",
  busy: "Not taking new work",
};

export type Availability = keyof typeof AVAILABILITIES | "";

/** The public face of a member. */
export interface Designer {
  id: string;
  /** Where their portfolio is, which differs in a sample, a share link and an exported site. */
  path: string;
  username: string;
  name: string;
  title: string;
  avatar: Picture | null;
  theme: Theme;
  look: Look;
  /** Where to write to them. A sample has nowhere. */
  messagePath?: string;
  isOutOfSearch: boolean;
}

export interface Resume {
  name: string;
  url: string;
  /** The page that shows it, if it is a PDF. */
  viewerUrl: string | null;
  updatedAt: Date;
}

export interface Profile extends Designer {
  bio: string;
  availability: Availability;
  /** Their own, or else the opening of their bio. */
  pitch: string;
  banner: Picture | null;
  about: About;
  skills: string[];
  tools: string[];
  /** These two are free text, and are linked only when they are web addresses. */
  linkedin: string;
  website: string;
  processStatement: string;
  impactStatement: string;
  resume: Resume | null;
}

export interface Portfolio extends Profile {
  projects: ProjectCard[];
  /** Set when `projects` may be one page of several. */
  paging?: { page: number; totalPages: number; total: number };
  filtering?: Filtering;
  isOwn: boolean;
}

export function portfolioPath(designer: { username: string }): string {
  return `/portfolio/${designer.username}`;
}

export function dashboardPath(designer: { username: string }): string {
  return `/dashboard/${designer.username}`;
}

export function messagePath(designer: { username: string }): string {
  return `/message/${designer.username}`;
}

export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}][^\s]*/gu) ?? [];
  const ends = [words[0], words.length > 1 ? words.at(-1) : ""];
  return ends
    .map((word) => Array.from(word ?? "")[0] ?? "")
    .join("")
    .toUpperCase();
}
