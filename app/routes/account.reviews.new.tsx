import { Link, useLoaderData } from "@remix-run/react";
import { ReviewFields } from "~/components/reviews/review-fields";
import { requiredLine } from "~/domain/fields";
import { arrangedProjects } from "~/domain/projects/listing.server";
import { reviewForm } from "~/domain/reviews/forms";
import { createReview } from "~/domain/reviews/links.server";
import { REVIEWS_PATH } from "~/domain/reviews/views";
import { forMembers } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Empty } from "~/ui/empty";
import { Select } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";

export const loader = forMembers(({ viewer, url }) => ({
  projects: arrangedProjects(viewer.member.id)
    .filter(({ isHidden, isImporting }) => !isHidden && !isImporting)
    .map(({ id, title, visibility }) => ({ value: id, label: visibility === "draft" ? `${title} (draft)` : title })),
  values: { project: url.searchParams.get("project") },
}));

export const action = forMembers(({ request, viewer }) =>
  submitForm(request, reviewForm().extend({ project: requiredLine("Project", 40) }), ({ project, ...changes }) => {
    createReview(viewer, project, changes);
    return redirectWithNotice(request, REVIEWS_PATH, "Your review link is ready to send.");
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function NewReview() {
  const { projects, values } = useLoaderData<typeof loader>();
  return (
    <>
      <h2>New review link</h2>
      {projects.length > 0 ? (
        <Form values={values} className="form review-form">
          <Select
            name="project"
            label="Project"
            hint="A draft stays a draft. The link needs no password."
            options={projects}
          />
          <ReviewFields />
          <div className="actions">
            <Submit>Create link</Submit>
            <Link to={REVIEWS_PATH} className="button quiet">
              Cancel
            </Link>
          </div>
        </Form>
      ) : (
        <Empty action="Add a project" to="/project/create">
          A review is of a project, and you have none yet.
        </Empty>
      )}
    </>
  );
}
