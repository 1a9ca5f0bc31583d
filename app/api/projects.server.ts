import { z } from "zod";
import type { MemberViewer } from "~/domain/accounts/viewer";
import { isAdmin, type Viewer } from "~/domain/accounts/viewer";
import { type Marks, marksForm } from "~/domain/admin/moderation.server";
import { parseOrRefuse, parseOrRefuseAsync } from "~/domain/fields";
import { type ProjectChanges, savedFields } from "~/domain/projects/forms.server";
import { type Impact, MAX_OWN_METRICS, METRIC_NAMES } from "~/domain/projects/impact";
import { projectFormFor } from "~/domain/projects/long-forms.server";
import { measureValues } from "~/domain/projects/measure-fields";
import { ALL_PHASES } from "~/domain/projects/process";
import type { Project } from "~/domain/projects/records.server";
import type { ProjectWithText } from "~/domain/projects/text.server";
import { type ProjectDetails, type ProjectView, projectPath } from "~/domain/projects/views";
import { viewOf } from "~/domain/projects/views.server";
import type { Fields } from "~/http/body.server";
import { mapInBatches } from "~/platform/concurrency";
import { MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { artefactJson } from "./artefacts.server";

const measureList = z
  .array(
    z.looseObject(
      { name: z.enum(METRIC_NAMES, `A measure's name must be among: ${METRIC_NAMES.join(", ")}.`).optional() },
      "Each measure must be an object.",
    ),
    "measures must be a list.",
  )
  .refine(
    (list) => list.filter(({ name }) => !name).length <= MAX_OWN_METRICS,
    `A project can have ${MAX_OWN_METRICS} metrics of your own.`,
  );

const GUARDS = ["is_password_protected", "visibility"];

/** A field that the payload leaves out keeps its value. A password given on its own turns protection on. */
export function projectChanges(
  viewer: MemberViewer,
  payload: Fields,
  current?: ProjectWithText,
): Promise<ProjectChanges> {
  const { tag_names: tags, tool_names: tools } = payload;
  const phases = payload.phases ?? {};
  if (!isObject(phases)) throw new Refusal("phases must be an object.", { field: "phases" });
  const implied = {
    ...(Boolean(payload.password) && { is_password_protected: true }),
    ...(tags !== undefined && { tags }),
    ...(tools !== undefined && { tools }),
    ...Object.fromEntries(ALL_PHASES.flatMap(({ key }) => (key in phases ? [[key, phases[key]]] : []))),
    ...(payload.measures !== undefined && measureValues(parseOrRefuse(measureList, payload.measures ?? []))),
  };
  const base = current ? savedFields(current) : { year: new Date().getFullYear() };
  // A blank must not make private work public.
  const given = Object.entries(payload).filter(([name, value]) => !(GUARDS.includes(name) && (value ?? "") === ""));
  return parseOrRefuseAsync(projectFormFor(viewer, current), { ...base, ...implied, ...Object.fromEntries(given) });
}

/** The impact call replaces the summary, metrics and tags together, and the measures if they are sent. */
export function impactChanges(
  viewer: MemberViewer,
  { summary, metrics, tags, measures }: Fields,
  current: ProjectWithText,
): Promise<ProjectChanges> {
  if (!isObject(metrics ?? {})) throw new Refusal("metrics must be an object.", { field: "metrics" });
  const figures = METRIC_NAMES.map((name) => [name, Reflect.get(metrics ?? {}, name) ?? ""]);
  return projectChanges(
    viewer,
    { impact_summary: summary, impact_tags: tags, measures, ...Object.fromEntries(figures) },
    current,
  );
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function impactJson({ summary, metrics, tags, measures }: Impact): Record<string, unknown> {
  return {
    summary,
    metrics: Object.fromEntries(METRIC_NAMES.map((name) => [name, metrics[name] ?? ""])),
    tags,
    ...(measures.length > 0 && { measures }),
  };
}

/** Once a list has carried this much text, the rest of its projects come without their long fields. */
const MAX_LIST_TEXT_BYTES = 2 * MB;
const LONG_FIELDS = ["content", "process_details", "phases", "impact_summary", "artefacts"];

/** The first project is always whole, so `limit=1` reaches everything. */
export function projectListJson(viewer: Viewer, projects: Project[]): Promise<Record<string, unknown>[]> {
  let bytes = 0;
  return mapInBatches(projects, (project) => {
    const isAbridged = bytes > 0 && bytes + project.textBytes > MAX_LIST_TEXT_BYTES;
    const json = projectJson(viewOf(viewer, project, isAbridged));
    if (json.is_locked) return json;
    if (!isAbridged) bytes += project.textBytes;
    const kept = Object.entries(json).filter(([name]) => !(isAbridged && LONG_FIELDS.includes(name)));
    return { ...Object.fromEntries(kept), is_abridged: isAbridged };
  });
}

/** A locked project has its card's fields alone. */
export function projectJson({ details, ...card }: ProjectView): Record<string, unknown> {
  return {
    id: card.id,
    user_id: card.author.id,
    user_name: card.author.name,
    username: card.author.username,
    title: card.title,
    slug: card.path === projectPath(card) ? null : decodeURIComponent(card.path.slice(card.path.lastIndexOf("/") + 1)),
    path: card.path,
    description: card.summary,
    year: card.year,
    tags: card.tags,
    tag_names: card.tags,
    image_path: card.cover?.src ?? null,
    visibility: card.visibility,
    is_featured: card.isFeatured,
    is_hidden: card.isHidden,
    is_password_protected: card.isProtected,
    was_protected: Boolean(card.wasProtected),
    is_locked: !details,
    created_at: card.createdAt,
    ...(details && { piece: card.piece, ...detailsJson(card.id, details) }),
  };
}

function detailsJson(id: string, { course, result, ...details }: ProjectDetails): Record<string, unknown> {
  const zipName = details.downloadName && encodeURIComponent(details.downloadName);
  return {
    description: details.description,
    client: details.client,
    role: details.role,
    audience: details.audience,
    kind: details.kind,
    url: details.url,
    process_template: details.template,
    phases: details.phases,
    artefacts: details.artefacts.map(artefactJson),
    measures: details.impact.measures,
    result: result && { figure: result.figure, label: result.label, is_projected: result.isProjected },
    content: details.content,
    process_details: details.process,
    impact_summary: details.impact.summary,
    tools: details.tools,
    tool_names: details.tools,
    image_url: details.imageUrl || null,
    allow_download: details.allowDownload,
    members_skip_password: details.membersSkipPassword,
    updated_at: details.updatedAt,
    course_zip_path: zipName && `/uploads/projects/project_${id}/course_zips/${zipName}`,
    scorm_url: course?.stageUrl ?? null,
    course: course && {
      title: course.title,
      tool: course.tool,
      standard: course.standard,
      launch_url: course.launchUrl,
      cover_url: course.cover?.src ?? null,
      width: course.size?.width ?? null,
      height: course.size?.height ?? null,
    },
  };
}

/** Members' payloads may carry these fields, as when they send back what they read. They are ignored. */
export function adminMarks(viewer: Viewer, payload: Fields): Marks {
  return isAdmin(viewer) ? parseOrRefuse(marksForm, payload) : {};
}
