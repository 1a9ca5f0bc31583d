import type { Picture } from "../files/picture";
import type { ProjectCard } from "../projects/views";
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
  /** Where to write to them. Samples and exported sites have none. */
  messagePath?: string;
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
