import type { EntryContext } from "@remix-run/node";
import { homeMember } from "~/domain/accounts/members.server";
import type { Portfolio } from "~/domain/portfolios/views";
import type { ProjectCard } from "~/domain/projects/views";
import { SEARCH } from "~/platform/public-changes.server";

interface Loaded {
  portfolio?: Portfolio;
  project?: ProjectCard;
}

type Subjects = (loaded: Loaded) => string[] | undefined;

const nobody: Subjects = () => [];
const portfolio: Subjects = (loaded) => (loaded.portfolio ? [loaded.portfolio.id] : []);
/** An unlisted project is reached by its link, and a protected one by its password. */
const project: Subjects = ({ project }) =>
  project?.visibility === "public" && !project.isProtected ? [project.author.id] : undefined;

/** The only routes whose pages are cached, each with whose work it shows. */
const PUBLIC_PAGES: Record<string, Subjects> = {
  "routes/_index": portfolio,
  "routes/portfolio.$username": portfolio,
  "routes/portfolio.$username_.$slug": project,
  "routes/project.$id": project,
  "routes/work.$slug": project,
  "routes/embed.$id": project,
  "routes/search": () => [SEARCH],
  "routes/guide": nobody,
  "routes/explore": nobody,
  "routes/examples._index": nobody,
  "routes/examples.$username._index": nobody,
  "routes/examples.$username.$project": nobody,
};

/** Whose changes put this page out of date, or nothing if it must not be kept. */
export function subjectsOf(routeId: string, { staticHandlerContext: context }: EntryContext): string[] | undefined {
  if (context.statusCode !== 200 || context.errors) return undefined;
  const subjects = PUBLIC_PAGES[routeId]?.(context.loaderData[routeId]);
  // On a one-person site, every page bears that person's name and look.
  const home = subjects && homeMember();
  return home ? [...subjects, home.id] : subjects;
}
