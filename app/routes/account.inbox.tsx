import { Link, useLoaderData } from "@remix-run/react";
import { AnswerEmail } from "~/components/account/answer-email";
import { LinkAddress } from "~/components/sharing/link-address";
import { answerRequest, resendAnswer } from "~/domain/messages/answers.server";
import { deleteMessage, markMessage, readInbox } from "~/domain/messages/inbox.server";
import { SHARE_LINKS_PATH } from "~/domain/sharing/views";
import { forMembers } from "~/http/audience.server";
import { submitOneOf } from "~/http/forms.server";
import { pageNumber, rowAction } from "~/http/row-actions.server";
import { canEmailLinks } from "~/platform/mail.server";
import { Day } from "~/ui/day";
import { Empty } from "~/ui/empty";
import { DeleteControl, ListPager, RowButton } from "~/ui/list-controls";

type Entry = ReturnType<typeof readInbox>["data"][number];

const ANSWERED = {
  emailing: "The share link is ready, and queued to be emailed.",
  created: "The share link is ready, but this site could not email it. Copy it from below and send it yourself.",
  existed: "That request already has its link.",
};

export const loader = forMembers(({ viewer, url }) => ({
  ...readInbox(viewer, pageNumber(url)),
  canEmail: canEmailLinks(),
}));

export const action = forMembers((context) => {
  const { viewer } = context;
  return submitOneOf(context.request, {
    answer: rowAction(context, async (id) => ANSWERED[await answerRequest(viewer, id)]),
    resend: rowAction(context, async (id) => {
      await resendAnswer(viewer, id);
      return "The link is queued to be emailed.";
    }),
    mark: rowAction(context, (id, { as }) => {
      markMessage(viewer, id, as === "read");
      return `Marked as ${as === "read" ? "read" : "unread"}.`;
    }),
    delete: rowAction(context, (id) => {
      deleteMessage(viewer, id);
      return "Message deleted.";
    }),
  });
});

export { clientAction } from "~/components/site/client-action";

export default function Inbox() {
  const list = useLoaderData<typeof loader>();
  return (
    <>
      <h2>Inbox</h2>
      {list.data.length === 0 && (
        <Empty>
          No messages yet. Visitors can write to you from your portfolio, and ask to see a protected project. They never
          see your email address.
        </Empty>
      )}
      <ul className="rows inbox">
        {list.data.map((entry) => (
          <Row key={entry.id} {...entry} canEmail={list.canEmail} />
        ))}
      </ul>
      <ListPager list={list} />
    </>
  );
}

function Row({
  id,
  name,
  email,
  message,
  isRead,
  createdAt,
  projectTitle,
  deletedProject,
  link,
  canEmail,
}: Entry & { canEmail: boolean }) {
  const draft = link ? `?subject=${encodeURIComponent(projectTitle ?? "")}&body=${encodeURIComponent(link.url)}` : "";
  return (
    <li>
      <div className="row-main">
        <strong dir="auto">{name}</strong>
        {!isRead && <span className="badge">New</span>}
        <p className="hint">
          {email} · <Day date={createdAt} withTime />
        </p>
        {projectTitle && <p>Asks to see “{projectTitle}”.</p>}
        {deletedProject && (
          <p>
            Asked to see {deletedProject.title ? `“${deletedProject.title}”, which` : "a project that"} has since been
            deleted.
          </p>
        )}
        {message && (
          <p className="message" dir="auto">
            {message}
          </p>
        )}
        {link && <LinkAddress url={link.url} label={`Share link for ${name}`} />}
        {link && <AnswerEmail messageId={id} to={email} status={link.email} canEmail={canEmail} />}
      </div>
      <div className="row-acts">
        {projectTitle && !link && (
          <RowButton fields={{ intent: "answer", id }} className="button primary">
            Answer with a share link
          </RowButton>
        )}
        {link && (
          <Link to={`${SHARE_LINKS_PATH}/${link.id}`} className="button quiet">
            Manage link
          </Link>
        )}
        <a href={`mailto:${encodeURIComponent(email).replace("%40", "@")}${draft}`} className="button quiet">
          Reply by email
        </a>
        <RowButton fields={{ intent: "mark", id, as: isRead ? "unread" : "read" }}>
          Mark as {isRead ? "unread" : "read"}
        </RowButton>
        <DeleteControl id={id} name={`the message from ${name}`} question="Delete this message?" />
      </div>
    </li>
  );
}
