import { getAccount } from "~/domain/accounts/records.server";
import { ANONYMOUS, type Viewer } from "~/domain/accounts/viewer";
import { commonestFilters, type Filter, facetsOf, filterWork, nextAmong } from "~/domain/portfolios/filtering";
import { monogramOf } from "~/domain/portfolios/icon";
import { asProfile } from "~/domain/portfolios/profiles.server";
import { arrangedProjects } from "~/domain/projects/listing.server";
import type { ProjectCard, ProjectView } from "~/domain/projects/views";
import { viewOf, workCardOf } from "~/domain/projects/views.server";
import type { Sources } from "~/domain/transfer/exporting.server";
import { folderNamer } from "~/domain/transfer/names";
import { isExported } from "~/domain/transfer/portability.server";
import { mapInBatches } from "~/platform/concurrency";
import { addAssets, addStageAssets } from "./assets";
import { addCourse } from "./courses";
import { Media } from "./media";
import { portfolioPage, projectPage, type Site } from "./pages";

const MAX_FILTER_PAGES = 40;
const MONOGRAM = "assets/icon.svg";

/**
 * A member's public work as the entries of a zip. Every page lies at its root, and every address is relative and names
 * a file, so it works under any path and on a host that has no folder indexes. `appUrl` is for links back, which are left out without it.
 */
export async function siteExport(memberId: string, appUrl: string | undefined): Promise<Sources> {
  const sources: Sources = new Map();
  const media = new Media(sources);
  const stranger: Viewer = {
    ...ANONYMOUS,
    origins: { app: appUrl ?? "http://app.invalid", content: "http://content.invalid" },
  };
  const { avatar, resume, banner, look, ...profile } = asProfile(stranger, getAccount(memberId));
  const designer = {
    ...profile,
    path: "index.html",
    messagePath: appUrl && appUrl + profile.messagePath,
    banner: media.picture(banner),
    look: { ...look, logo: media.picture(look.logo), icon: look.logo ? undefined : MONOGRAM },
    avatar: media.picture(avatar),
    resume: resume && { ...resume, url: media.file(resume.url), viewerUrl: resume.viewerUrl && media.viewer(resume) },
  };

  if (!look.logo) sources.set(MONOGRAM, { text: () => monogramOf(designer) });

  const nameFor = folderNamer();
  nameFor("index");
  const filterPaths = new Map([[keyOf({}), designer.path]]);
  const site: Site = { designer, pathOf: (filter) => filterPaths.get(keyOf(filter))?.concat("#projects") };
  const projects: ProjectCard[] = await mapInBatches(arrangedProjects(memberId).filter(isExported), async (row) => {
    const name = nameFor(row.title);
    const view = viewOf(stranger, row);
    const { details: _text, ...card } = localised(view, `${name}.html`, media);
    const playing = await addCourse(sources, view, `courses/${name}/`, appUrl);
    // The text is read again when its turn comes, so that a download holds one project's and not a member's.
    const page = (): string => {
      const next = nextAmong(projects, ({ id }) => id === row.id) ?? null;
      return projectPage(site, localised(viewOf(stranger, row), card.path, new Media()), playing, next);
    };
    sources.set(card.path, { text: page });
    return { ...card, work: workCardOf(stranger, row).work };
  });
  for (const filter of [{}, ...commonestFilters(projects.map(facetsOf), MAX_FILTER_PAGES)]) {
    const path = filterPaths.get(keyOf(filter)) ?? `${nameFor(Object.entries(filter).flat().join(" "))}.html`;
    filterPaths.set(keyOf(filter), path);
    const page = (): string => {
      const { matching, filtering } = filterWork(projects, facetsOf, filter);
      return portfolioPage(site, { ...designer, projects: matching, filtering, isOwn: false });
    };
    sources.set(path, { text: page });
  }
  if (media.hasViewer) await addStageAssets(sources, (folder) => folder === "pdf");
  await addAssets(sources);
  return sources;
}

function keyOf(filter: Filter): string {
  return JSON.stringify(filter).toLowerCase();
}

function localised({ details, ...card }: ProjectView, path: string, media: Media): ProjectView {
  const artefacts = (details?.artefacts ?? []).map((artefact) => ({
    ...artefact,
    url: artefact.kind === "link" ? artefact.url : media.file(artefact.url),
    picture: media.picture(artefact.picture),
    poster: media.picture(artefact.poster),
    viewerUrl: artefact.viewerUrl && media.viewer(artefact),
    captionsUrl: artefact.captionsUrl && media.file(artefact.captionsUrl),
  }));
  const stops = (details?.stops ?? []).map((stop) => ({ ...stop, picture: media.picture(stop.picture) }));
  return { ...card, path, cover: media.picture(card.cover), details: details && { ...details, artefacts, stops } };
}
