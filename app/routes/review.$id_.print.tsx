import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { CommentHead, CommentPicture } from "~/components/reviews/comment";
import { VerdictList } from "~/components/reviews/verdicts";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { ownerSeat } from "~/domain/reviews/seats.server";
import { describePin, reviewPath } from "~/domain/reviews/views";
import { summaryAt, threadsAt } from "~/domain/reviews/views.server";
import { forMembers } from "~/http/audience.server";
import { useScripted } from "~/ui/use-scripted";

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageTitle(matches, data ? `Comments on ${data.review.project.title}` : "Review Not Found");

export const loader = forMembers(({ viewer, param }) => {
  const seat = ownerSeat(viewer, param("id"));
  return { review: summaryAt(seat), threads: threadsAt(seat) };
});

export default function PrintedReview() {
  const { review, threads } = useLoaderData<typeof loader>();
  return (
    <Page width="text">
      <header className="review-header">
        <p className="eyebrow" dir="auto">
          {review.label}
        </p>
        <h1 dir="auto">{review.project.title}</h1>
        <p>
          Comments: {review.counts.threads}. Open: {review.counts.open}. The work is at version {review.project.version}
          .
        </p>
        <div className="actions">
          {useScripted() && (
            <button type="button" className="button primary" onClick={() => print()}>
              Print
            </button>
          )}
          <a href={reviewPath(review)} className="button">
            Back to the review
          </a>
        </div>
      </header>
      <VerdictList verdicts={review.verdicts.map((verdict) => ({ ...verdict, isNew: false }))} />
      <ol className="rows">
        {threads.map((thread) => (
          <li key={thread.id} className="thread">
            <h2 className="thread-head">
              <span className="thread-number">{thread.number}</span> <bdi>{describePin(thread.pin)}</bdi>
              <span className="badge">Version {thread.version}</span>
              <span className="badge">{thread.resolvedAt ? "Resolved" : "Open"}</span>
            </h2>
            {[thread, ...thread.replies].map((comment) => (
              <div key={comment.id} className="comment">
                <CommentHead comment={comment} />
                <p dir="auto" className="comment-text">
                  {comment.text || "This comment was deleted."}
                </p>
                <CommentPicture comment={comment} />
              </div>
            ))}
          </li>
        ))}
      </ol>
    </Page>
  );
}
