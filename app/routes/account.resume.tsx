import { useLoaderData } from "@remix-run/react";
import { ResumeRow } from "~/components/portfolios/resume-row";
import { deleteResume, replaceResume } from "~/domain/portfolios/editing.server";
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
  rule: UPLOAD_KINDS.resume.rule(),
}));

export const action = forMembers((context) =>
  submitWithUploads(
    context,
    { schema: resumeForm, uploads: { resume: UPLOAD_KINDS.resume } },
    ({ intent, resume_held }) => {
      if (intent === "delete") deleteResume(context.viewer);
      else replaceResume(context.viewer, resume_held);
      return redirectWithNotice(
        context.request,
        "/account/resume",
        intent === "delete" ? "Resume deleted." : "Resume uploaded.",
      );
    },
  ),
);

export default function Resume() {
  const { resume, rule } = useLoaderData<typeof loader>();
  return (
    <div className="stack text-width">
      <h2>Resume</h2>
      {resume && (
        <ResumeRow resume={resume}>
          <Form intent="delete">
            <Submit className="button quiet danger" busyLabel="Deleting...">
              Delete Resume
            </Submit>
          </Form>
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
