import { Link } from "@remix-run/react";
import { Download, Printer } from "lucide-react";
import { REVIEWS_PATH, type ReviewSummary, reviewPath } from "~/domain/reviews/views";
import type { ReviewPageData } from "~/http/review-page.server";
import { CopyButton } from "~/ui/copy-button";
import { Day } from "~/ui/day";

export function ReviewHeader({ page, version }: { page: ReviewPageData; version: number }) {
  const { project, designer, note, dueAt, summary, isClosed } = page;
  return (
    <header className="review-header">
      <p className="eyebrow">
        {summary ? (
          <bdi>{summary.label}</bdi>
        ) : (
          <>
            For your review, from <bdi>{designer.name}</bdi>
          </>
        )}{" "}
        · Version {version}
        {isClosed
          ? " · Closed"
          : dueAt && (
              <>
                {" "}
                · Due <Day date={dueAt} />
              </>
            )}
      </p>
      <h1 dir="auto">{project.title}</h1>
      {note && (
        <p className="review-note" dir="auto">
          {note}
        </p>
      )}
      {summary && (
        <div className="actions">
          <ReviewActions review={summary} />
          <Link to={REVIEWS_PATH} className="button quiet">
            All reviews
          </Link>
        </div>
      )}
    </header>
  );
}

function ReviewActions({ review }: { review: ReviewSummary }) {
  return (
    <>
      {!review.closedAt && <CopyButton text={review.url} label="Copy link" />}
      <a href={`/api/reviews/${review.id}/comments?format=csv`} className="button">
        <Download aria-hidden /> Export CSV
      </a>
      <Link to={`${reviewPath(review)}/print`} className="button">
        <Printer aria-hidden /> Page to print
      </Link>
    </>
  );
}
