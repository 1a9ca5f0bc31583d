import { reviewJson } from "~/api/reviews.server";
import { reviewForm } from "~/domain/reviews/forms";
import { createReview, ownProject } from "~/domain/reviews/links.server";
import { reviewIdsOf, summaryOf } from "~/domain/reviews/views.server";
import { endpoint, readPayload } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forMembers(({ viewer, param }) => {
    const ids = reviewIdsOf(viewer.member.id, ownProject(viewer, param("id")).id);
    return json({ data: ids.map((id) => reviewJson(summaryOf(viewer, id))) });
  }),
  POST: forMembers(async ({ request, viewer, param }) => {
    const project = ownProject(viewer, param("id"));
    const id = createReview(viewer, project.id, await readPayload(request, reviewForm()));
    return json({ message: "Review link made.", review: reviewJson(summaryOf(viewer, id)) }, { status: 201 });
  }),
});

export const action = loader;
