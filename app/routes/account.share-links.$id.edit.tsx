import { useActionData, useLoaderData } from "@remix-run/react";
import { LinkForm } from "~/components/sharing/link-form";
import { formValues } from "~/domain/revisions.server";
import { shareLinkEditForm, withProjectsInOrder } from "~/domain/sharing/forms";
import { ownLink, savedLink, updateShareLink } from "~/domain/sharing/links.server";
import { projectIdsOf, stateOf } from "~/domain/sharing/records.server";
import { shareableProjects } from "~/domain/sharing/reports.server";
import { SHARE_LINKS_PATH } from "~/domain/sharing/views";
import { forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { formHandler } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Empty } from "~/ui/empty";

export const loader = forMembers(({ viewer, param }) => {
  const link = ownLink(viewer, param("id"));
  return {
    projects: shareableProjects(viewer, projectIdsOf(link.id)),
    values: formValues(savedLink(link)),
    cancelTo: `${SHARE_LINKS_PATH}/${link.id}`,
    isRevoked: stateOf(link) === "revoked",
  };
});

export const action = forMembers(async ({ request, viewer, param }) => {
  // The order is part of the choice of projects, so it is settled before that is compared with the saved one.
  const fields = withProjectsInOrder(await readFields(request));
  const link = ownLink(viewer, param("id"));
  const answer = await formHandler(
    shareLinkEditForm(link.expiresAt, projectIdsOf(link.id)),
    (changes) => {
      updateShareLink(viewer, link.id, changes);
      const remark =
        stateOf(ownLink(viewer, link.id)) === "expired" ? " It stays closed until you give it a later expiry." : "";
      return redirectWithNotice(request, `${SHARE_LINKS_PATH}/${link.id}`, `Share link updated.${remark}`);
    },
    () => savedLink(link),
  )(fields);

  // A conflict quotes the saved value, which here is a list of ids.
  const errors = answer instanceof Response ? {} : answer.data.errors;
  if (errors.overwrite && errors.project_ids)
    errors.project_ids = "The projects or their order have since been changed.";
  return answer;
});

export { clientAction } from "~/components/site/client-action";

export default function EditShareLink() {
  const { isRevoked, ...form } = useLoaderData<typeof loader>();
  const isRejected = Boolean(useActionData());
  return (
    <>
      <h2>Edit share link</h2>
      {isRevoked && !isRejected ? (
        <Empty action="New share link" to={`${SHARE_LINKS_PATH}/new`}>
          This link has been revoked, so it cannot be changed or opened again.
        </Empty>
      ) : (
        <LinkForm {...form} submitLabel="Save link" />
      )}
    </>
  );
}
