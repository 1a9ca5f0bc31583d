import type { FailedJob } from "~/domain/admin/failed-jobs.server";
import { Day } from "~/ui/day";
import { DeleteControl, RowButton } from "~/ui/list-controls";
import { useRefresh } from "~/ui/use-refresh";

export function FailedJobs({ shown, total }: { shown: FailedJob[]; total: number }) {
  useRefresh(total > 0 ? 3000 : undefined);
  return (
    <>
      <div className="heading-row">
        <h2>Background jobs</h2>
        {total > 0 && (
          <RowButton fields={{ intent: "retry" }} className="button">
            Try again now
          </RowButton>
        )}
      </div>
      {total === 0 ? (
        <p className="hint">No email, file removal or indexing has failed.</p>
      ) : (
        <ul className="rows">
          {shown.map(({ id, label, to, queuedAt, error, failures, nextTry, canDiscard }) => (
            <li key={id}>
              <div className="row-main">
                <strong>{label}</strong>
                <span className="badge">{failures === 1 ? "Failed once" : `Failed ${failures} times`}</span>
                <p className="message">{error}</p>
                <p className="hint">
                  {to && `To ${to} · `}Queued <Day date={queuedAt} withTime /> ·{" "}
                  {nextTry ? (
                    <>
                      Next try: <Day date={nextTry} withTime />
                    </>
                  ) : (
                    "It will not be tried again unless you ask."
                  )}
                </p>
              </div>
              {canDiscard && (
                <div className="row-acts">
                  <DeleteControl
                    id={String(id)}
                    name={`the job “${label}”`}
                    verb="Discard"
                    question="Never send this email?"
                  />
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
      {shown.some(({ canDiscard }) => canDiscard) && (
        <p className="hint">Email goes to the server in SMTP_URL. “coursefolio doctor” checks it.</p>
      )}
      {total > shown.length && <p className="hint">{total - shown.length} older ones have failed too.</p>}
    </>
  );
}
