import { Refusal } from "~/platform/refusal";
import type { Origins } from "../accounts/viewer";
import { samplePackage } from "../courses/sample-packages.server";
import { samplePackageId } from "../courses/samples";
import { playableCourse } from "../courses/views.server";
import { PUBLIC } from "../files/grants.server";
import { ABOUT_LIST_NAMES, type About, type AboutList, NO_ABOUT } from "../portfolios/about";
import { type Filter, facetsOf, filterWork, nextAmong } from "../portfolios/filtering";
import { PLAIN_LOOK } from "../portfolios/look";
import { THEME_NAMES } from "../portfolios/themes";
import type { Portfolio } from "../portfolios/views";
import { pieceOf } from "../projects/artefacts/views";
import { figureOf } from "../projects/figures";
import type { Tile } from "../projects/impact";
import { resultOf } from "../projects/result.server";
import type { ProjectCard, ProjectDetails, ProjectView, Work } from "../projects/views";
import { fromPlainText } from "../writing/plain-text.server";
import { sampleArtefacts } from "./artefacts.server";
import { amara } from "./people/amara";
import { jonah } from "./people/jonah";
import { mei } from "./people/mei";
import { tomas } from "./people/tomas";
import { picture } from "./picture";
import type { Sample, SampleAbout, SampleWork } from "./sample";
import { storyHtml } from "./story.server";
import { sampleStops } from "./tours";

export const SAMPLES = [amara, tomas, mei, jonah];

const UNSAID = { value: "", before: "", after: "", level: null, basis: "" } as const;

export function samplePortfolios(): Portfolio[] {
  return SAMPLES.map(({ username }) => samplePortfolio(username));
}

/** A theme's name, if one is given, shows that theme without the sample's branding, and is carried by its links. */
export function samplePortfolio(username: string, themeName?: string | null, filter: Filter = {}): Portfolio {
  const { work, about, look, banner = null, ...person } = sampleNamed(username);
  const chosen = THEME_NAMES.find((name) => name === themeName);
  const query = chosen ? `?theme=${chosen}` : "";
  const author = { id: username, username, name: person.name };
  const open = {
    isProtected: false,
    isFeatured: false,
    isHidden: false,
    visibility: "public",
    palette: 0,
    createdAt: "",
  } as const;
  const cards = work.map(
    (one, index): ProjectCard => ({
      ...{ ...open, id: one.id, title: one.title, summary: one.description, author, year: one.year, tags: one.tags },
      path: `/examples/${username}/${one.id}${query}`,
      isLead: index === 0 && work.length > 2,
      cover: picture(one.cover),
      work: workOf(one),
    }),
  );
  const { matching: projects, filtering } = filterWork(cards, facetsOf, filter);
  return {
    ...person,
    ...(chosen ? { look: PLAIN_LOOK, banner: null } : { look, banner }),
    about: aboutOf(about),
    ...{
      avatar: null,
      linkedin: "",
      website: "",
      impactStatement: "",
      resume: null,
      isOwn: false,
      isOutOfSearch: true,
    },
    id: username,
    path: `/examples/${username}${query}`,
    theme: chosen ?? person.theme,
    tools: [...new Set(work.flatMap(({ tools }) => tools))],
    projects,
    filtering,
  };
}

export function nextSample({ projects }: Portfolio, id: string): ProjectCard | null {
  return nextAmong(projects, (project) => project.id === id) ?? null;
}

function aboutOf({ story, lists }: SampleAbout): About {
  return {
    html: story.map((paragraph) => `<p>${paragraph}</p>`).join(""),
    order: [...new Set([...(Object.keys(lists) as AboutList[]), ...ABOUT_LIST_NAMES])],
    entries: { ...NO_ABOUT.entries, ...lists },
  };
}

/** Only the kinds of its artefacts are wanted, and not their addresses. */
function workOf(work: SampleWork): Work {
  const artefacts = sampleArtefacts({ app: "http://app.invalid", content: "http://content.invalid" }, work, "");
  const piece = work.course ? "course" : pieceOf({ artefacts, template: work.template });
  return { piece, kind: work.kind, tools: work.tools, result: resultOf(figuresIn(work)) };
}

function figuresIn(work: SampleWork): Tile[] {
  return work.measures.map((measure) => figureOf({ ...UNSAID, ...measure }));
}

export function sampleProject(
  origins: Origins,
  portfolio: Portfolio,
  id: string,
): ProjectView & { details: ProjectDetails } {
  const card = portfolio.projects.find((project) => project.id === id);
  const work = sampleNamed(portfolio.username).work.find((project) => project.id === id);
  if (!card || !work) throw new Refusal("Project Not Found", { status: 404 });
  return { ...card, isOwn: false, details: detailsOf(origins, work) };
}

function detailsOf(origins: Origins, work: SampleWork): ProjectDetails {
  const { description, role, audience, kind, tools, template, client = "" } = work;
  const course = work.course && samplePackage(samplePackageId(work.course));
  const content = storyHtml(work.story);
  return {
    ...{ description, role, audience, kind, tools, template, client },
    ...{
      url: "",
      imageUrl: "",
      downloadName: null,
      needsIsolation: false,
      allowDownload: false,
      membersSkipPassword: false,
      updatedAt: new Date(0),
    },
    content,
    process: fromPlainText(work.process ?? ""),
    phases: Object.fromEntries(Object.entries(work.phases ?? {}).map(([key, text]) => [key, fromPlainText(text)])),
    artefacts: sampleArtefacts(origins, work, content),
    impact: {
      summary: fromPlainText(work.outcome),
      metrics: {},
      measures: work.measures.map((measure) => ({ ...UNSAID, ...measure })),
      tags: [],
    },
    figures: figuresIn(work),
    result: resultOf(figuresIn(work)),
    course: course ? playableCourse(origins, course, PUBLIC) : null,
    stops: work.course ? sampleStops(work.course) : [],
  };
}

function sampleNamed(username: string): Sample {
  const sample = SAMPLES.find((one) => one.username === username);
  if (!sample) throw new Refusal("Portfolio Not Found", { status: 404 });
  return sample;
}
