import { Link } from "@remix-run/react";
import { MapPin } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { type Comment, describePin, type Thread } from "~/domain/reviews/views";
import { Checkbox, TextArea } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { DeleteControl, RowButton, useFragment, useListLink, useOpenRow } from "~/ui/list-controls";
import { CommentHead, CommentPicture } from "./comment";
import { EmailField, type Guest, NameField, OwnerField } from "./guest-fields";

export interface ThreadProps {
  thread: Thread;
  /** Null for the owner. */
  guest: Guest | null;
  /** The project's, now. */
  version: number;
  /** Where the course plays, for a browser with no scripts. */
  stageUrl: string | undefined;
  isNew(comment: Comment): boolean;
  onGo(thread: Thread): void;
}

export function ThreadItem({ thread, guest, version, stageUrl, isNew, onGo }: ThreadProps) {
  const { id, pin, resolvedAt, replies } = thread;
  const [link, fragment] = [useListLink(), useFragment()];
  const isReplying = useOpenRow("reply") === id;

  function press(event: MouseEvent): void {
    const control = (event.target as Element).closest("a, button, form, fieldset");
    const isForPlace = control ? control.matches(".thread-place") : !getSelection()?.toString();
    if (!isForPlace || !pin.place) return;
    event.preventDefault();
    onGo(thread);
  }

  const acts = (
    <>
      <Link
        id={`reply-${id}`}
        to={link({ reply: id }) + fragment(`comment-${id}`)}
        className="button quiet"
        preventScrollReset
        replace
      >
        Reply
      </Link>
      {!guest && (
        <RowButton fields={{ intent: "resolve", id, resolved: resolvedAt ? "0" : "1" }}>
          {resolvedAt ? "Reopen" : "Resolve"}
        </RowButton>
      )}
    </>
  );
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a keyboard presses the link to the place, and that click arrives here
    <li id={`comment-${id}`} className="thread" data-resolved={resolvedAt ? "" : undefined} onClick={press}>
      <p className="thread-head">
        <span className="thread-number">{thread.number}</span>
        {pin.place && (
          <a className="thread-place" href={addressOf(thread, stageUrl)} rel="nofollow">
            <MapPin aria-hidden /> <bdi>{describePin(pin)}</bdi>
          </a>
        )}
        {(version > 1 || !guest) && <span className="badge">Version {thread.version}</span>}
        {resolvedAt && <span className="badge">Resolved</span>}
      </p>
      {[thread, ...replies].map((comment, index) => (
        <Entry
          key={comment.id}
          comment={comment}
          isOwner={!guest}
          isNew={isNew(comment)}
          hasReplies={index === 0 && replies.length > 0}
        >
          {index === replies.length && !isReplying && acts}
        </Entry>
      ))}
      {isReplying && (
        <ReplyForm id={id} guest={guest} version={version} cancelTo={link({}) + fragment(`comment-${id}`)} />
      )}
    </li>
  );
}

function addressOf({ id, pin: { place } }: Thread, stageUrl: string | undefined): string {
  if (place.startsWith("course:")) return stageUrl ? `${stageUrl}?comment=${id}` : "#project";
  return `#${place.startsWith("piece:") ? place.replace(":", "-") : place.split(":")[1]}`;
}

interface EntryProps {
  comment: Comment;
  isOwner: boolean;
  isNew: boolean;
  hasReplies: boolean;
  /** The thread's own controls, which its last entry carries. */
  children: ReactNode;
}

function Entry({ comment, isOwner, isNew, hasReplies, children }: EntryProps) {
  const { id, name, text, isOwn } = comment;
  const [link, fragment] = [useListLink(), useFragment()];
  const isEditing = useOpenRow("edit") === id && isOwn && text !== "";
  const question = isOwner && hasReplies ? "Delete this comment and its replies?" : "Delete this comment?";
  return (
    <div className="comment" id={`entry-${id}`}>
      <CommentHead comment={comment} isNew={isNew} />
      {isEditing ? (
        <div data-returns-to={`edit-${id}`}>
          <Form intent="edit" values={{ comment: text }} preventScrollReset replace>
            <input type="hidden" name="id" value={id} />
            <TextArea name="comment" label="Your words" rows={3} autoFocus />
            {comment.picture && <Checkbox name="remove_picture" label="Remove the picture" />}
            <Choices label="Save" cancelTo={link({}) + fragment(`entry-${id}`)} />
          </Form>
        </div>
      ) : (
        <>
          <p dir="auto" className={text ? "comment-text" : "hint"}>
            {text || "This comment was deleted."}
          </p>
          <CommentPicture comment={comment} />
          <div className="row-acts">
            {children}
            {isOwn && text && (
              <Link
                id={`edit-${id}`}
                to={link({ edit: id }) + fragment(`entry-${id}`)}
                className="button quiet"
                preventScrollReset
                replace
              >
                Edit
              </Link>
            )}
            {(isOwner || (isOwn && text)) && <DeleteControl id={id} name={`what ${name} wrote`} question={question} />}
          </div>
        </>
      )}
    </div>
  );
}

function ReplyForm({
  id,
  guest,
  version,
  cancelTo,
}: {
  id: string;
  guest: Guest | null;
  version: number;
  cancelTo: string;
}) {
  const isStranger = guest && !guest.isKnown;
  return (
    <div data-returns-to={`reply-${id}`}>
      <Form intent="reply" values={{ ...guest }} preventScrollReset replace>
        <input type="hidden" name="thread" value={id} />
        <input type="hidden" name="version" value={version} />
        {isStranger && <NameField />}
        {!guest && <OwnerField />}
        <TextArea name="comment" label="Reply" rows={2} autoFocus />
        {isStranger && <EmailField guest={guest} />}
        <Choices label="Post reply" cancelTo={cancelTo} />
      </Form>
    </div>
  );
}

function Choices({ label, cancelTo }: { label: string; cancelTo: string }) {
  return (
    <div className="actions">
      <Submit>{label}</Submit>
      <Link to={cancelTo} className="button quiet" preventScrollReset replace>
        Cancel
      </Link>
    </div>
  );
}
