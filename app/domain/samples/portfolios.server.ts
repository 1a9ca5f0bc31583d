import { Refusal } from "~/platform/refusal";
import type { Origins } from "../accounts/viewer";
import { samplePackage } from "../courses/sample-packages.server";
import { samplePackageId } from "../courses/samples";
import { playableCourse } from "../courses/views.server";
import { PUBLIC } from "../files/grants.server";
import { THEME_NAMES } from "../portfolios/themes";
import type { Portfolio } from "../portfolios/views";
import { figureOf } from "../projects/figures";
import type { ProjectDetails, ProjectView } from "../projects/views";
import { fromPlainText } from "../writing/plain-text.server";
import { picture, sampleArtefacts } from "./artefacts.server";
import { amara } from "./people/amara";
import { jonah } from "./people/jonah";
import { mei } from "./people/mei";
import { tomas } from "./people/tomas";
import type { Sample, SampleWork } from "./sample";
import { storyHtml } from "./story.server";

export const SAMPLES = [amara, tomas, mei, jonah];

export function samplePortfolios(): Portfolio[] {
  return SAMPLES.map(({ username }) => samplePortfolio(username));
}

/** A theme's name, if one is given, takes the place of the sample's own and is carried by its links. */
export function samplePortfolio(username: string, themeName?: string | null): Portfolio {
  const { work, ...person } = sampleNamed(username);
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
  return {
    ...person,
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
    projects: work.map(({ id, title, description: summary, year, tags, cover }, index) => ({
      ...{ ...open, id, title, summary, author, year, tags },
      path: `/examples/${username}/${id}${query}`,
      isLead: index === 0 && work.length > 2,
      cover: picture(cover),
    })),
  };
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
  const unsaid = { value: "", before: "", after: "", level: null, basis: "" } as const;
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
      measures: work.measures.map((measure) => ({ ...unsaid, ...measure })),
      tags: [],
    },
    figures: work.measures.map((measure) => figureOf({ ...unsaid, ...measure })),
    course: course ? playableCourse(origins, course, PUBLIC) : null,
  };
}

function sampleNamed(username: string): Sample {
  const sample = SAMPLES.find((one) => one.username === username);
  if (!sample) throw new Refusal("Portfolio Not Found", { status: 404 });
  return sample;
}
