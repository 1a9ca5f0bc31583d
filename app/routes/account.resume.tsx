import { useLoaderData } from "@remix-run/react";
import { ResumeRow } from "~/components/portfolios/resume-row";
import { findFileInSlot } from "~/domain/files/records.server";
import { deleteResume, replaceResume, resumeSlot } from "~/domain/portfolios/editing.server";
import { resumeForm } from "~/domain/portfolios/forms";
import { resumeOf } from "~/domain/portfolios/profiles.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { forMembers } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Form, Submit } from "~/ui/form";
import { UploadField } from "~/ui/upload-field";

export const loader = forMembers(({ viewer }) => ({
  resume: resumeOf(viewer, viewer.member.id),
  resumeId: findFileInSlot(resumeSlot(viewer))?.id,
  rule: UPLOAD_KINDS.resume.rule(),
}));

export const action = forMembers((context) =>
  submitWithUploads(
    context,
    { schema: resumeForm, uploads: { resume: UPLOAD_KINDS.resume } },
    ({ intent, id, resume_held }) => {
      if (intent === "delete") deleteResume(context.viewer, id);
      else replaceResume(context.viewer, resume_held);
      return redirectWithNotice(
        context.request,
        "/account/resume",
        intent === "delete" ? "Resume deleted." : "Resume uploaded.",
      );
    },
  ),
);

export { clientAction } from "~/components/site/client-action";

export default function Resume() {
  const { resume, resumeId, rule } = useLoaderData<typeof loader>();
  return (
    <div className="stack text-width">
      <h2>Resume</h2>
      {resume && (
        <ResumeRow resume={resume}>
          <details className="disclosure">
            <summary className="button quiet danger">Delete Resume</summary>
            <Form intent="delete">
              <input type="hidden" name="id" value={resumeId} />
              <p>Delete “{resume.name}”? This cannot be undone.</p>
              <Submit className="button primary danger" busyLabel="Deleting...">
                Delete it for good
              </Submit>
            </Form>
          </details>
        </ResumeRow>
      )}
      <Form hasFiles>
        <UploadField
          name="resume"
          label={resume ? "Replace your resume" : "Resume file"}
          hint={`A PDF, up to ${rule.limit}. Anyone who visits your portfolio can read it.`}
          accept=".pdf"
          sendTo="/hold/resume"
          rule={rule}
        />
        <div className="actions">
          <Submit busyLabel="Uploading...">Save Resume</Submit>
        </div>
      </Form>
    </div>
  );
}
