import { z } from "zod";
import {
  checkbox,
  heldId,
  line,
  oneOf,
  onField,
  paragraphs,
  requiredLine,
  secret,
  textOf,
  webAddress,
} from "../fields";
import { labelsField } from "../labels/field";
import { mergeTextareas, richText } from "../writing/field.server";
import { figureEditsField, linkOrCode } from "./artefacts/forms";
import { IMPACT_TAGS, METRIC_NAMES, METRICS, type MetricName } from "./impact";
import { incompleteMeasures, MEASURE_FIELDS, measuresIn, measureValues } from "./measure-fields";
import { ALL_PHASES, TEMPLATE_NAMES } from "./process";
import type { Project } from "./records.server";
import type { ProjectWithText } from "./text.server";

/** It is pasted from emails and chat, so the spaces that come along are dropped. */
const projectPassword = secret("Password").transform((password) => password.trim());

const year = line("Year", 40)
  .refine(
    (text) => /^((19|20)\d\d(\.0*)?)?$/.test(text.normalize("NFKC")),
    "Year must be four digits, such as 2024, or left blank.",
  )
  .transform((text) => (text ? Number.parseInt(text.normalize("NFKC"), 10) : null));

/** A number from the API stays a number. */
const metric = (name: MetricName) =>
  z
    .union(
      [z.number(), line(METRICS[name].label, 60)],
      `${METRICS[name].label} must be a number, or text of at most 60 characters.`,
    )
    .default("");

const impactTags = z
  .preprocess((value) => [value ?? []].flat().map((tag) => textOf(tag).trim().toLowerCase()), z.array(z.string()))
  .refine(
    (tags) => tags.every((tag) => IMPACT_TAGS.includes(tag)),
    `Impact tags must be among: ${IMPACT_TAGS.join(", ")}.`,
  )
  .transform((tags) => [...new Set(tags)]);

const fields = z.object({
  title: requiredLine("Title", 200),
  description: paragraphs("Description", 2000),
  client: line("Client", 200),
  role: line("Your role", 200),
  audience: line("Audience", 200),
  kind: oneOf("Kind of work", ["client", "concept", "coursework", ""], ""),
  year,
  url: webAddress("Project URL"),
  content: richText("Content"),
  process_details: richText("Process"),
  process_template: oneOf("Process template", TEMPLATE_NAMES, "free"),
  impact_summary: richText("Impact summary"),
  timeSaved: metric("timeSaved"),
  costReduced: metric("costReduced"),
  engagementIncrease: metric("engagementIncrease"),
  completionRate: metric("completionRate"),
  impact_tags: impactTags,
  tags: labelsField("tag", "Tags"),
  tools: labelsField("tool", "Tools"),
  image_url: webAddress("Image URL"),
  project_image_held: heldId,
  remove_image: checkbox("remove_image"),
  course_zip_held: heldId,
  remove_course: checkbox("remove_course"),
  work_file_held: heldId,
  work_link: linkOrCode("The link"),
  word_file_held: heldId,
  figure_edits: figureEditsField,
  launch_page: z.string("launch_page must be text.").default(""),
  visibility: oneOf("Visibility", ["public", "unlisted", "draft"], "public"),
  allow_download: checkbox("allow_download"),
  is_password_protected: checkbox("is_password_protected"),
  password: projectPassword,
  no_password: checkbox("no_password"),
  members_skip_password: checkbox("members_skip_password"),
  /** Where to go once it is saved. */
  next_page: z.unknown().optional(),

  ...(Object.fromEntries(ALL_PHASES.map(({ key, name }) => [key, richText(name)])) as object),
  ...(MEASURE_FIELDS as object),
});

export type ProjectChanges = z.output<typeof fields>;

/** What the form's rules need to know of the saved project. */
export type CurrentProject = Pick<Project, "passwordHash" | "imageUrl" | "wasProtected">;

/** On a project that has a password, a blank one keeps it. A new image replaces an image URL that was already saved. */
export function projectForm(current?: CurrentProject) {
  const checked = fields
    .refine(
      (form) => !form.is_password_protected || Boolean(current?.passwordHash) || form.password !== "",
      onField("password", "Password is required when project is password protected."),
    )
    .refine(
      (form) => !current?.wasProtected || form.visibility === "draft" || form.is_password_protected || form.no_password,
      onField(
        "no_password",
        "This project was protected before it was imported. Set a password, or choose “No password”.",
      ),
    )
    .refine(
      (form) =>
        form.impact_summary !== "" ||
        (!form.impact_tags?.length &&
          !measuresIn(form).some(({ value, after }) => value || after) &&
          METRIC_NAMES.every((name) => form[name] === "")),
      onField("impact_summary", "Impact summary is required."),
    )
    .refine(
      (form) => !form.project_image_held || !form.image_url || form.image_url === current?.imageUrl,
      onField("image_url", "Use either an image file or an image URL, not both. Clear the URL to use the file."),
    )
    .superRefine((form, context) => {
      for (const [field, message] of incompleteMeasures(form))
        context.addIssue({ code: "custom", path: [field], message });
    });
  return z.preprocess(mergeTextareas, checked);
}

export type ParsedProjectForm = { data: ProjectChanges } | { issues: { path: PropertyKey[]; message: string }[] };

/** `projectForm` with a result that is plain data, for a worker. */
export function parseProjectForm({ input, current }: { input: unknown; current?: CurrentProject }): ParsedProjectForm {
  const { data, error } = projectForm(current).safeParse(input);
  return error ? { issues: error.issues.map(({ path, message }) => ({ path, message })) } : { data };
}

/** For a preview, which shows what it can: a field that is wrong counts as blank. */
export function parsePreviewFields(input: unknown): ProjectChanges {
  const typed = Object(mergeTextareas(input));
  const parsed = Object.entries(fields.shape).map(([name, rule]) => {
    const { success, data } = rule.safeParse(typed[name]);
    return [name, success ? data : rule.parse(name === "title" ? "Untitled project" : undefined)];
  });
  return Object.fromEntries(parsed);
}

/** A saved project as its form's fields. */
export function savedFields(project: ProjectWithText) {
  return {
    title: project.title,
    description: project.description,
    client: project.client,
    role: project.role,
    audience: project.audience,
    kind: project.kind,
    year: project.year,
    url: project.url,
    content: project.content,
    process_details: project.processDetails,
    process_template: project.processTemplate,
    ...project.phases,
    impact_summary: project.impactSummary,
    ...measureValues(project.measures),
    ...project.impactMetrics,
    impact_tags: project.impactTags,
    tags: project.tags,
    tools: project.tools,
    image_url: project.imageUrl,
    visibility: project.visibility,
    allow_download: project.allowDownload,
    is_password_protected: project.passwordHash !== null,
    members_skip_password: project.membersSkipPassword,
  };
}

export const unlockForm = z.object({ password: projectPassword.refine(Boolean, "Password cannot be empty.") });
