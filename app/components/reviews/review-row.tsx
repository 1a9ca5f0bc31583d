import { Link } from "@remix-run/react";
import { OUTCOMES, type ReviewSummary, reviewPath } from "~/domain/reviews/views";
import { Day } from "~/ui/day";
import { Form, Submit } from "~/ui/form";
import { DeleteControl, useListLink } from "~/ui/list-controls";
import { LinkAddress } from "../sharing/link-address";
import { ReviewFields } from "./review-fields";

/** It is being edited when it is given its form's `values`. */
export function ReviewRow({ review, values }: { review: ReviewSummary; values?: Record<string, unknown> }) {
  const { id, label, project, counts, closedAt, dueAt } = review;
  const link = useListLink();
  const decided = review.verdicts.filter(({ version }) => version === project.version);
  return (
    <li className="review-row">
      <div className="row-main">
        {/* A course plays there only in a page that was loaded afresh. */}
        <a href={reviewPath(review)} dir="auto">
          {label}
        </a>
        {counts.new > 0 && <span className="badge new">{counts.new} new</span>}
        {closedAt && <span className="badge">Closed</span>}
        {project.isHidden && !closedAt && <span className="badge">Does not open: an admin has hidden its project</span>}
        <p className="hint">
          <bdi>{project.title}</bdi>, version {project.version} · {counts.open} open of {counts.threads}
          {dueAt && !closedAt && (
            <>
              {" "}
              · Due <Day date={dueAt} />
            </>
          )}
          {decided.map((verdict) => (
            <span key={verdict.id}>
              {" · "}
              <bdi>{verdict.name}</bdi>: {OUTCOMES[verdict.outcome]}
            </span>
          ))}
        </p>
      </div>
      {values ? (
        <Form intent="edit" values={values} preventScrollReset>
          <input type="hidden" name="id" value={id} />
          <ReviewFields />
          <div className="actions">
            <Submit>Save</Submit>
            <Link to={link({})} className="button quiet" preventScrollReset>
              Cancel
            </Link>
          </div>
        </Form>
      ) : (
        <div className="row-acts">
          <a href={reviewPath(review)} className="button quiet" aria-label={`Open ${label}`}>
            Open
          </a>
          <Link to={link({ edit: id })} className="button quiet" aria-label={`Edit ${label}`} preventScrollReset>
            Edit
          </Link>
          {closedAt ? (
            <DeleteControl id={id} name={label} question="Delete this review and all of its comments?" />
          ) : (
            <DeleteControl
              id={id}
              name={label}
              verb="Close"
              question="Close this link for good? You keep its comments."
            />
          )}
        </div>
      )}
      {!closedAt && <LinkAddress url={review.url} label="Review link" />}
    </li>
  );
}
