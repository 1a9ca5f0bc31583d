import { useLoaderData } from "@remix-run/react";
import { LinkForm } from "~/components/sharing/link-form";
import { shareLinkForm } from "~/domain/sharing/forms";
import { ownLink, updateShareLink } from "~/domain/sharing/links.server";
import { entriesOf } from "~/domain/sharing/records.server";
import { shareableProjects } from "~/domain/sharing/reports.server";
import { SHARE_LINKS_PATH } from "~/domain/sharing/views";
import { forMembers } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";

export const loader = forMembers(({ viewer, param }) => {
  const { id, label, note, expiresAt } = ownLink(viewer, param("id"));
  const chosen = entriesOf(id).map(({ projectId }) => projectId);
  const rank = (project: { id: string }): number =>
    chosen.includes(project.id) ? chosen.indexOf(project.id) : chosen.length;
  return {
    projects: shareableProjects(viewer).sort((a, b) => rank(a) - rank(b)),
    values: { label, note, project_ids: chosen, expires_at: expiresAt?.toISOString().slice(0, 10) },
    cancelTo: `${SHARE_LINKS_PATH}/${id}`,
  };
});

export const action = forMembers(({ request, viewer, param }) =>
  submitForm(request, shareLinkForm, (changes) => {
    updateShareLink(viewer, param("id"), changes);
    return redirectWithNotice(request, `${SHARE_LINKS_PATH}/${param("id")}`, "Share link updated.");
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function EditShareLink() {
  return (
    <>
      <h2>Edit share link</h2>
      <LinkForm {...useLoaderData<typeof loader>()} submitLabel="Save link" />
    </>
  );
}
