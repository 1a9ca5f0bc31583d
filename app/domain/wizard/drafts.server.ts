import { eq } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { wizardDrafts } from "~/platform/schema/accounts";
import { files, packages } from "~/platform/schema/uploads";
import { getAccount } from "../accounts/records.server";
import { assertStillAuthorized } from "../accounts/sessions.server";
import type { MemberViewer } from "../accounts/viewer";
import { heldPackage } from "../courses/packages.server";
import { keepForWizard } from "../files/held-uploads.server";
import { fillSlot, heldFile } from "../files/records.server";
import type { HeldUpload } from "../files/upload";
import { resumeSlot, writeProfile } from "../portfolios/editing.server";
import { savedProfileFields } from "../portfolios/profiles.server";
import { prepareProject } from "../projects/editing.server";
import { projectForm } from "../projects/forms.server";
import { UPLOAD_KINDS } from "../uploads/kinds.server";
import { fromPlainText } from "../writing/plain-text.server";
import { type Answers, missingFromSample, STEP_NAMES, type Step } from "./steps";

export interface Draft {
  answers: Answers;
  step: Step;
  held: Record<string, HeldUpload>;
  isStarted: boolean;
}

/** What has not been answered yet comes from the profile, so going through the wizard again erases nothing. */
export function draftOf(viewer: MemberViewer): Draft {
  const stored = storedDraft(viewer);
  const { name, professional_title, bio, tools, process_statement, impact_statement } = savedProfileFields(
    getAccount(viewer.member.id),
  );
  const blank = { title: "", description: "", course_zip_held: "", resume_held: "" };
  const answers: Answers = {
    name,
    professional_title,
    bio,
    tools,
    process_statement,
    impact_statement,
    ...blank,
    ...stored?.answers,
  };

  const course = UPLOAD_KINDS.course.describeHeld(viewer, answers.course_zip_held);
  const resume = UPLOAD_KINDS.wizardResume.describeHeld(viewer, answers.resume_held);
  return {
    answers: { ...answers, course_zip_held: course?.id ?? "", resume_held: resume?.id ?? "" },
    step: STEP_NAMES.find((step) => step === stored?.step) ?? "about",
    held: { ...(course && { course_zip: course }), ...(resume && { resume }) },
    isStarted: stored !== undefined,
  };
}

/** An upload stays unless it is replaced, or `removal` names it, so a tab that is out of date cannot lose it. */
export function saveAnswers(
  viewer: MemberViewer,
  given: Partial<Answers>,
  removal: string | boolean | undefined,
  step: Step,
): void {
  const { course_zip_held: course, resume_held: resume, ...typed } = given;
  transaction(() => {
    assertStillAuthorized(viewer);
    const answers: Record<string, unknown> = { ...storedDraft(viewer)?.answers, ...typed };
    const keep = (
      table: typeof files | typeof packages,
      field: string,
      id: string | undefined,
      isHeld: boolean,
    ): void => {
      const isNew = isHeld && id !== answers[field];
      if (id === undefined || !(isNew || removal === true || removal === answers[field])) return;
      Object.assign(answers, { [field]: isNew ? id : "" });
      keepForWizard(viewer, table, isNew ? id : "");
    };
    keep(packages, "course_zip_held", course, Boolean(course && heldPackage(viewer, course)));
    keep(files, "resume_held", resume, Boolean(resume && heldFile(viewer, "resume", resume)));
    db()
      .insert(wizardDrafts)
      .values({ userId: viewer.member.id, answers, step })
      .onConflictDoUpdate({ target: wizardDrafts.userId, set: { answers, step } })
      .run();
  });
}

/**
 * Saves the profile, the first project and the resume, and drops the draft, all in one transaction. A second
 * submission therefore finds no draft, and makes nothing. Returns what a skipped work sample lacked.
 */
export async function finishWizard(viewer: MemberViewer): Promise<{ skippedFor: string | undefined }> {
  const { answers } = draftOf(viewer);
  const { title, description, course_zip_held, resume_held, ...profile } = answers;
  if (!profile.name || !profile.professional_title) {
    throw new Refusal("Full Name and Professional Title are required. Go back to the first step to give them.");
  }
  const insertProject = title && course_zip_held ? await prepareProject(viewer, firstProject(answers)) : undefined;

  transaction(() => {
    if (db().delete(wizardDrafts).where(eq(wizardDrafts.userId, viewer.member.id)).run().changes === 0) return;
    writeProfile(viewer, profile);
    insertProject?.();
    if (resume_held) fillSlot(viewer, resumeSlot(viewer), resume_held, "resume");
    keepForWizard(viewer, packages, "");
  });
  return { skippedFor: missingFromSample(answers) };
}

function firstProject({ title, description, course_zip_held, tools, process_statement, impact_statement }: Answers) {
  const writing = {
    process_details: fromPlainText(process_statement),
    impact_summary: fromPlainText(impact_statement),
  };
  return projectForm().parse({
    title,
    description,
    course_zip_held,
    tools,
    year: new Date().getFullYear(),
    ...writing,
  });
}

function storedDraft(viewer: MemberViewer): typeof wizardDrafts.$inferSelect | undefined {
  return db().select().from(wizardDrafts).where(eq(wizardDrafts.userId, viewer.member.id)).get();
}
