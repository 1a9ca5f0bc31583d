import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { CheckUpReport } from "~/components/courses/check-up-report";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import type { CourseVersion } from "~/domain/courses/views";
import { courseOfProject } from "~/domain/projects/course.server";
import { deletePreviousCourse, restoreCourse } from "~/domain/projects/editing.server";
import { editProjectPath, projectPath } from "~/domain/projects/views";
import { forMembers } from "~/http/audience.server";
import { formHandler, submitOneOf } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Day } from "~/ui/day";
import { Form, Submit } from "~/ui/form";

const form = z.object({ package: z.string().optional() });

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Course check-up");

export const loader = forMembers(({ viewer, param }) => courseOfProject(viewer, param("id")));

export const action = forMembers(({ request, url, viewer, param }) =>
  submitOneOf(request, {
    restore: formHandler(form, async (chosen) => {
      restoreCourse(viewer, param("id"), chosen.package);
      return redirectWithNotice(request, url.pathname, "The previous package is playing again.");
    }),
    drop: formHandler(form, async (chosen) => {
      deletePreviousCourse(viewer, param("id"), chosen.package);
      return redirectWithNotice(request, url.pathname, "The previous package was deleted.");
    }),
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Course() {
  const { project, checkUp, current, previous } = useLoaderData<typeof loader>();
  return (
    <Page width="text">
      <h1>Course check-up</h1>
      <p className="lead">
        For <Link to={projectPath(project)}>{project.title}</Link>. Visitors do not see this page.
      </p>
      <CheckUpReport checkUp={checkUp} />
      <h2>Versions</h2>
      <p>
        A new upload keeps the project's link and its embeds. The package that it replaces is kept, if your storage has
        room.
      </p>
      <ul className="rows">
        <Version version={current} label="Playing now">
          <Link to={editProjectPath(project)} className="button">
            Upload a new version
          </Link>
        </Version>
        {previous && (
          <Version version={previous} label="Previous">
            <Form intent="restore">
              <input type="hidden" name="package" value={previous.id} />
              <Submit className="button">Go back to this package</Submit>
            </Form>
            <details className="disclosure">
              <summary className="button quiet danger">Delete</summary>
              <Form intent="drop">
                <input type="hidden" name="package" value={previous.id} />
                <Submit className="button primary danger">Delete it for good</Submit>
              </Form>
            </details>
          </Version>
        )}
      </ul>
    </Page>
  );
}

function Version({ version, label, children }: { version: CourseVersion; label: string; children: ReactNode }) {
  return (
    <li>
      <div className="row-main">
        <strong>
          {version.name} <span className="badge">{label}</span>
        </strong>
        <span className="hint">
          {version.detail} · <Day date={version.uploadedAt} withTime />
        </span>
      </div>
      <div className="actions">{children}</div>
    </li>
  );
}
