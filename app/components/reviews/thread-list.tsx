import { Form, useActionData, useSearchParams } from "@remix-run/react";
import { useRef, useState } from "react";
import { type Comment, describePin, type Pin, type Thread } from "~/domain/reviews/views";
import type { ReviewPageData } from "~/http/review-page.server";
import type { Option } from "~/ui/fields";
import { isRejection } from "~/ui/form-state";
import { Notice } from "~/ui/notice";
import { ThreadItem } from "./thread";
import { isAtPlace } from "./work";

const STATUSES = [
  { value: "open", label: "Open" },
  { value: "resolved", label: "Resolved" },
];

interface ThreadListProps {
  page: ReviewPageData;
  here: Pin | undefined;
  onGo(thread: Thread): void;
}

/** It follows the reviewer's place. Comments on the whole work, and one that is being answered, stay. */
export function ThreadList({ page, here, onGo }: ThreadListProps) {
  const { threads, total, filter, guest, version } = page;
  const [showsAll, setShowsAll] = useState(false);
  const [query] = useSearchParams();
  const inHand = ["reply", "edit", "delete"].map((name) => query.get(name));
  const follows = here && !showsAll;
  const shown = threads.filter(
    (thread) =>
      !follows ||
      !thread.pin.place ||
      isAtPlace(thread.pin, here) ||
      [thread, ...thread.replies].some(({ id }) => inHand.includes(id)),
  );
  // What was new stays marked for this visit, though the server now counts it as seen.
  const wereNew = useRef(new Set<string>());
  const isNew = (comment: Comment): boolean =>
    (comment.isNew ? wereNew.current.add(comment.id) : wereNew.current).has(comment.id);
  for (const thread of threads) [thread, ...thread.replies].forEach(isNew);

  // Someone who is working down the whole list keeps it.
  function go(thread: Thread): void {
    if (!follows) setShowsAll(true);
    onGo(thread);
  }

  return (
    <section className="threads">
      <div className="threads-head">
        <h2>Comments</h2>
        <span className="hint" role="status">
          {shown.length === total ? total : `${shown.length} of ${total}`}
        </span>
        {here && total > 0 && (
          <button type="button" className="button quiet" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Only this place" : "Show all"}
          </button>
        )}
      </div>
      <Unsent threads={threads} />
      {total > 1 && (
        <details className="disclosure" open={Object.values(filter).some(Boolean) || undefined}>
          <summary>Filter</summary>
          <Form key={JSON.stringify(filter)} className="thread-filter" preventScrollReset replace>
            <Choice name="status" label="Status" chosen={filter.status} options={STATUSES} />
            <Choice name="by" label="Reviewer" chosen={filter.by} options={page.writers} />
            <Choice
              name="version"
              label="Version"
              chosen={filter.version}
              options={page.versions.map((one) => ({ value: String(one), label: String(one) }))}
            />
            <button type="submit" className="button">
              Apply
            </button>
          </Form>
        </details>
      )}
      {shown.length === 0 && (
        <p className="hint" dir="auto">
          {total === 0
            ? "None yet."
            : follows && threads.length > 0
              ? `None at ${describePin(here)}.`
              : "None match the filter."}
        </p>
      )}
      <ol className="rows">
        {shown.map((thread) => (
          <ThreadItem
            key={thread.id}
            {...{ thread, guest, version, isNew }}
            onGo={go}
            stageUrl={page.details.course?.stageUrl}
          />
        ))}
      </ol>
    </section>
  );
}

/** Without scripts, a reply or an edit whose comment has gone comes back to a page that has no form for it. */
function Unsent({ threads }: { threads: Thread[] }) {
  const answer: unknown = useActionData();
  if (!isRejection(answer)) return null;
  const { thread, id = thread, comment } = answer.values;
  if (!id || !comment || threads.flatMap((one) => [one, ...one.replies]).some((one) => one.id === id)) return null;
  return (
    // biome-ignore lint/a11y/noAutofocus: without scripts, this is how it comes into view
    <div tabIndex={-1} autoFocus>
      <Notice tone="error">
        {Object.values(answer.errors).join(" ")} This was not saved:
        <p dir="auto" className="comment-text">
          {String(comment)}
        </p>
      </Notice>
    </div>
  );
}

function Choice({ name, label, chosen, options }: { name: string; label: string; chosen: string; options: Option[] }) {
  return (
    <div className="field">
      <label htmlFor={`filter-${name}`}>{label}</label>
      <select id={`filter-${name}`} name={name} defaultValue={chosen}>
        {[{ value: "", label: "All" }, ...options].map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
