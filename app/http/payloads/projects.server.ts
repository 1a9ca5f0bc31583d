import { type ProjectChanges, projectForm } from "~/domain/projects/forms";
import type { Project } from "~/domain/projects/records.server";
import type { ProjectView } from "~/domain/projects/views";
import { savedFields } from "~/domain/projects/views.server";
import { checked } from "../api.server";
import { readFields } from "../body.server";

/** A field that the payload leaves out keeps its value. A password given on its own turns protection on. */
export async function readProjectPayload(request: Request, current?: () => Project): Promise<ProjectChanges> {
  const payload = await readFields(request);
  const project = current?.();
  const implied = payload.password ? { is_password_protected: true } : {};
  const schema = projectForm({ hasPassword: Boolean(project?.passwordHash) });
  return checked(schema, { ...(project && savedFields(project)), ...implied, ...payload });
}

/** A locked project has its card's fields alone. */
export function projectJson({ details, ...card }: ProjectView): Record<string, unknown> {
  const course = details?.course;
  return {
    id: card.id,
    user_id: card.author.id,
    user_name: card.author.name,
    username: card.author.username,
    title: card.title,
    description: details?.description ?? card.summary,
    is_password_protected: card.isProtected,
    is_locked: !details,
    created_at: card.createdAt,
    ...(details && {
      members_skip_password: details.membersSkipPassword,
      updated_at: details.updatedAt,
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
    }),
  };
}
