import { useLoaderData } from "@remix-run/react";
import { LinkForm } from "~/components/sharing/link-form";
import { shareLinkForm } from "~/domain/sharing/forms";
import { createShareLink } from "~/domain/sharing/links.server";
import { shareableProjects } from "~/domain/sharing/reports.server";
import { SHARE_LINKS_PATH } from "~/domain/sharing/views";
import { forMembers } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Empty } from "~/ui/empty";

export const loader = forMembers(({ viewer, url }) => ({
  projects: shareableProjects(viewer),
  values: { project_ids: url.searchParams.get("project") },
}));

export const action = forMembers(({ request, viewer }) =>
  submitForm(request, shareLinkForm, (changes) =>
    redirectWithNotice(
      request,
      `${SHARE_LINKS_PATH}/${createShareLink(viewer, changes)}`,
      "Your link is ready to send.",
    ),
  ),
);

export { clientAction } from "~/components/site/client-action";

export default function NewShareLink() {
  const form = useLoaderData<typeof loader>();
  return (
    <>
      <h2>New share link</h2>
      {form.projects.length > 0 ? (
        <LinkForm {...form} submitLabel="Create link" cancelTo={SHARE_LINKS_PATH} />
      ) : (
        <Empty action="Add a project" to="/project/create">
          A link needs a public or unlisted project, and you have none yet.
        </Empty>
      )}
    </>
  );
}
