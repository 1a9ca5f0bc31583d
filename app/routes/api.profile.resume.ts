import { deleteResume, replaceResume } from "~/domain/portfolios/editing.server";
import { resumeOf } from "~/domain/portfolios/profiles.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { withUpload } from "~/http/uploads.server";

export const loader = endpoint({
  POST: forMembers(async (context) => {
    const { viewer } = context;
    await withUpload(context, ["resume"], UPLOAD_KINDS.resume, (held) => replaceResume(viewer, held));
    const resume = resumeOf(viewer, viewer.member.id);
    return json({ message: "Resume uploaded.", resume_path: resume?.url, resume_filename: resume?.name });
  }),
  DELETE: forMembers(async ({ viewer }) => {
    deleteResume(viewer);
    return json({ message: "Resume deleted." });
  }),
});

export const action = loader;
