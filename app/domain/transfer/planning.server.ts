import { isDeepStrictEqual } from "node:util";
import { quoted } from "~/platform/format";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import type { stops } from "~/platform/schema/tours";
import type { Key } from "~/platform/store/keys.server";
import { parseSnapshot } from "../courses/places/snapshot-rules.server";
import { parseOrRefuse } from "../fields";
import type { Upload } from "../files/upload";
import { ABOUT_LIST_NAMES } from "../portfolios/about";
import { type ProfileChanges, profileFields } from "../portfolios/forms";
import { type ArtefactChanges, artefactForm } from "../projects/artefacts/forms";
import { type ProjectChanges, projectForm } from "../projects/forms.server";
import { METRIC_NAMES } from "../projects/impact";
import { measureValues } from "../projects/measure-fields";
import { ALL_PHASES, RICH_TEXTS } from "../projects/process";
import { stopForm } from "../projects/tour/forms";
import type { Visibility } from "../projects/visibility";
import { figureHtml, replaceFigures } from "../writing/figures";
import {
  ARTEFACT_FIELDS,
  type ArchivedFile,
  type ArchivedProject,
  type ArchivedStop,
  PROFILE_FIELDS,
  PROJECT_FIELDS,
  pick,
} from "./format";
import { inPart } from "./refusals";

/** Gives the upload that a file of the archive will be, or refuses one that the archive lacks. */
export type Locate = (file: ArchivedFile | null | undefined) => Upload | undefined;

export interface ProjectSummary {
  title: string;
  hasCourse: boolean;
  artefacts: number;
  /** It was protected. Its password does not travel, and it must not arrive open. */
  becomesDraft: boolean;
  visibility: Visibility;
  isLead: boolean;
  position: number;
  createdAt: string | undefined;
  slug: string | null | undefined;
  coverStyle: number | undefined;
}

export interface ProjectPlan {
  changes: ProjectChanges;
  image: Upload | undefined;
  /** The previous version first. */
  courses: { upload: Upload; launchPage: string | null | undefined }[];
  artefacts: ({ id: string; changes: ArtefactChanges } & Record<"file" | "captions" | "poster", Upload | undefined>)[];
  stops: StopPlan[];
}

export interface StopPlan {
  columns: Omit<typeof stops.$inferInsert, "projectId" | "position" | "madeIn">;
  madeIn: ArchivedStop["made_in"];
  picture: Upload | undefined;
}

export function planKey(folder: Key, index: number): Key {
  return `${folder}/project-${index}.json`;
}

export function projectPart(title: unknown): string {
  return `the project ${quoted(typeof title === "string" ? title.slice(0, 1000) : "")}`;
}

export function planProject(
  source: ArchivedProject,
  locate: Locate,
): Promise<{ summary: ProjectSummary; plan: ProjectPlan }> {
  return inPart(projectPart(source.fields.title), () => {
    const artefacts = source.artefacts.map(({ fields, file, captions, poster }) => ({
      id: newId(),
      // An archive that does not say is from before links could play.
      changes: parseOrRefuse(artefactForm, { is_plain_link: true, ...pick(fields, ARTEFACT_FIELDS) }),
      file: locate(file),
      captions: locate(captions),
      poster: locate(poster),
    }));
    const newIds = new Map(source.artefacts.map(({ id }, index) => [id, artefacts[index]?.id]));
    const changes = withNewIds(projectChanges(source), newIds);
    const versions = source.course ? [source.previous_course, source.course] : [];
    const plan: ProjectPlan = {
      changes,
      image: locate(source.image),
      courses: versions.flatMap((course) => {
        const upload = locate(course);
        return upload ? { upload, launchPage: course?.launch_page } : [];
      }),
      artefacts,
      stops: planStops(source.stops, locate),
    };
    const becomesDraft = Boolean(source.is_protected || source.fields.is_password_protected);
    const summary: ProjectSummary = {
      title: changes.title,
      hasCourse: plan.courses.length > 0,
      artefacts: plan.artefacts.length,
      becomesDraft,
      visibility: becomesDraft ? "draft" : changes.visibility,
      isLead: source.is_lead,
      position: source.position,
      createdAt: source.created_at,
      slug: source.slug?.slice(0, 1000),
      coverStyle: source.cover_style,
    };
    return { summary, plan };
  });
}

/** What the archive leaves blank or off keeps its value here, so an import never empties a profile or puts it in search. */
export function planProfile(fields: object): ProfileChanges {
  const given = Object.entries(pick(fields, PROFILE_FIELDS)).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value,
  );
  const changes = parseOrRefuse(profileFields.partial(), Object.fromEntries(given));
  // The first order, of lists that are all empty, is nobody's choice.
  const isOrderBlank =
    isDeepStrictEqual(changes.about_order, ABOUT_LIST_NAMES) && !ABOUT_LIST_NAMES.some((list) => changes[list]?.length);
  return pick(
    changes,
    given.map(([name]) => name).filter((name) => !(name === "about_order" && isOrderBlank)),
  );
}

/** A stop keeps its id, since the write-up may link to it. */
function planStops(archived: ArchivedStop[], locate: Locate): StopPlan[] {
  return archived.map(({ id, fields, picture, made_in: madeIn, saved_state: state, arrival }, index) => {
    const given = { ...pick(fields, ["title", "note", "alt", "place"]), marked_title: fields.place_title };
    const { title, note, alt, place, marked_title: placeTitle } = parseOrRefuse(stopForm, given);
    const columns = {
      ...{ note, alt, placeTitle, arrival },
      id: id && archived.findIndex((other) => other.id === id) === index ? id : newId(),
      title: title || placeTitle || `Stop ${index + 1}`,
      placeId: place || null,
      snapshot: state ? JSON.stringify(parseSnapshot(JSON.stringify(state), "A stop's saved state is damaged.")) : null,
    };
    return { columns, madeIn, picture: locate(picture) };
  });
}

function projectChanges({ fields }: ArchivedProject): ProjectChanges {
  const measures = fields.measures ?? [];
  if (!Array.isArray(measures)) throw new Refusal("Its measures must be a list.");
  return parseOrRefuse(projectForm(), {
    ...pick(fields, PROJECT_FIELDS),
    ...pick(
      Object(fields.phases),
      ALL_PHASES.map(({ key }) => key),
    ),
    ...pick(Object(fields.metrics), METRIC_NAMES),
    ...measureValues(measures.map(Object)),
  });
}

function withNewIds(changes: ProjectChanges, ids: Map<string | undefined, string | undefined>): ProjectChanges {
  const renamed = RICH_TEXTS.map((name) => [
    name,
    replaceFigures(Reflect.get(changes, name), (id) => (ids.has(id) ? figureHtml(ids.get(id) ?? "") : "")),
  ]);
  return { ...changes, ...Object.fromEntries(renamed) };
}
