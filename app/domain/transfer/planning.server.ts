import { setImmediate as nextTurn } from "node:timers/promises";
import { quoted } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { parseOrRefuse } from "../fields";
import { type ProfileChanges, profileFields } from "../portfolios/forms";
import { type ArtefactChanges, artefactForm } from "../projects/artefacts/forms";
import { type ProjectChanges, projectForm } from "../projects/forms.server";
import { METRIC_NAMES } from "../projects/impact";
import { measureValues } from "../projects/measure-fields";
import { ALL_PHASES } from "../projects/process";
import { type DataArchive, inPart } from "./archive.server";
import {
  ARTEFACT_FIELDS,
  type ArchivedFile,
  type ArchivedProject,
  PROFILE_FIELDS,
  PROJECT_FIELDS,
  pick,
} from "./format";

export interface PlannedProject {
  /** How a refusal names it. */
  part: string;
  source: ArchivedProject;
  changes: ProjectChanges;
  artefacts: ArtefactChanges[];
}

/** An archive's text, checked by the forms' own rules. Its files are only known to be there. */
export interface ImportPlan {
  profile: ProfileChanges;
  projects: PlannedProject[];
  bytes: number;
}

export async function planImport({ index, sizeOf }: DataArchive): Promise<ImportPlan> {
  const sizes = (files: (ArchivedFile | null | undefined)[]): number =>
    files.reduce((sum, file) => sum + (file ? sizeOf(file) : 0), 0);
  const plan: ImportPlan = {
    profile: await inPart("the profile", () => profileChanges(index.profile.fields)),
    projects: [],
    bytes: sizes([index.profile.avatar, index.profile.resume]),
  };
  for (const source of index.projects) {
    const part = `the project ${quoted(typeof source.fields.title === "string" ? source.fields.title : "")}`;
    await inPart(part, () => {
      const artefacts = source.artefacts.map(({ fields }) =>
        parseOrRefuse(artefactForm, pick(fields, ARTEFACT_FIELDS)),
      );
      plan.projects.push({ part, source, artefacts, changes: projectChanges(source) });
      plan.bytes += sizes([
        source.image,
        source.course,
        source.previous_course,
        ...source.artefacts.flatMap(({ file, captions }) => [file, captions]),
      ]);
    });
    // Sanitising a long archive's text would otherwise hold up other people's pages.
    await nextTurn();
  }
  return plan;
}

/** What the archive leaves blank or off keeps its value here, so an import never empties a profile or puts it in search. */
function profileChanges(fields: object): ProfileChanges {
  const given = Object.entries(pick(fields, PROFILE_FIELDS)).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value,
  );
  return pick(
    parseOrRefuse(profileFields.partial(), Object.fromEntries(given)),
    given.map(([name]) => name),
  );
}

function projectChanges({ fields, is_protected: isProtected }: ArchivedProject): ProjectChanges {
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
    // Its password does not travel, and it must not arrive open.
    ...(Boolean(isProtected || fields.is_password_protected) && { visibility: "draft" }),
  });
}
