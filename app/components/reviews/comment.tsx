import { type Comment, OWNER } from "~/domain/reviews/views";
import { Day } from "~/ui/day";

export function CommentHead({ comment, isNew }: { comment: Comment; isNew?: boolean }) {
  return (
    <p className="comment-head">
      <strong dir="auto">{comment.name}</strong>
      {comment.by === OWNER && <span className="badge">Designer</span>}
      {isNew && <span className="badge new">New</span>}
      <span className="hint">
        <Day date={comment.createdAt} withTime />
        {comment.editedAt && comment.text && ", edited"}
      </span>
    </p>
  );
}

export function CommentPicture({ comment: { picture, name } }: { comment: Comment }) {
  const largest = picture?.srcSet?.split(", ").at(-1)?.split(" ")[0] ?? picture?.src;
  return (
    picture && (
      <a href={largest} target="_blank" rel="noopener" className="comment-picture">
        <img {...picture} alt={`Attached by ${name}`} sizes="24rem" />
      </a>
    )
  );
}
