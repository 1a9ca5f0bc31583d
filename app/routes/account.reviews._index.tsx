import { Link, useLoaderData } from "@remix-run/react";
import { ReviewRow } from "~/components/reviews/review-row";
import { paged } from "~/domain/paging";
import { reviewForm } from "~/domain/reviews/forms";
import { closeReview, deleteReview, savedReview, updateReview } from "~/domain/reviews/links.server";
import { ownerSeat } from "~/domain/reviews/seats.server";
import { REVIEWS_PATH } from "~/domain/reviews/views";
import { reviewIdsOf, summaryOf } from "~/domain/reviews/views.server";
import { formValues } from "~/domain/revisions.server";
import { forMembers } from "~/http/audience.server";
import type { Fields } from "~/http/body.server";
import { formHandler, submitOneOf } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { backToList, pageNumber, rowAction } from "~/http/row-actions.server";
import { ListPager } from "~/ui/list-controls";

const PER_PAGE = 25;

export const loader = forMembers(({ viewer, url }) => {
  const ids = reviewIdsOf(viewer.member.id);
  const editing = ids.find((id) => id === url.searchParams.get("edit"));
  return {
    list: paged({ page: pageNumber(url), limit: PER_PAGE }, ids.length, (limit, offset) =>
      ids.slice(offset, offset + limit).map((id) => summaryOf(viewer, id)),
    ),
    editing: editing ? { id: editing, values: formValues(savedReview(ownerSeat(viewer, editing).review)) } : null,
  };
});

export const action = forMembers((context) => {
  const { request, url, viewer } = context;
  return submitOneOf(request, {
    edit(fields: Fields) {
      const { review } = ownerSeat(viewer, String(fields.id));
      const save = formHandler(
        reviewForm(review.dueAt),
        (changes) => {
          updateReview(viewer, review.id, changes);
          return redirectWithNotice(request, backToList(url), "Review link saved.");
        },
        () => savedReview(review),
      );
      return save(fields);
    },
    close: rowAction(context, (id) => {
      closeReview(viewer, id);
      return "Review closed. Its link no longer opens.";
    }),
    delete: rowAction(context, (id) => {
      deleteReview(viewer, id);
      return "Review deleted.";
    }),
  });
});

export { clientAction } from "~/components/site/client-action";

export default function Reviews() {
  const { list, editing } = useLoaderData<typeof loader>();
  return (
    <>
      <div className="heading-row">
        <h2>Reviews</h2>
        <Link to={`${REVIEWS_PATH}/new`} className="button primary">
          New review link
        </Link>
      </div>
      <p className="hint">
        Send a client, mentor or teacher one project, even a draft. They comment on it as it plays, with no account.
      </p>
      <ul className="rows">
        {list.data.map((review) => (
          <ReviewRow key={review.id} review={review} values={editing?.id === review.id ? editing.values : undefined} />
        ))}
      </ul>
      <ListPager list={list} />
    </>
  );
}
