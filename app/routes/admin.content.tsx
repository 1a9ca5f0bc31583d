import { useLoaderData } from "@remix-run/react";
import { countSubmissions, deleteSubmission, markSubmission, readInbox } from "~/domain/messages/contact.server";
import { paged } from "~/domain/paging";
import { forAdmins } from "~/http/audience.server";
import { submitOneOf } from "~/http/forms.server";
import { pageNumber, rowAction } from "~/http/row-actions.server";
import { Day } from "~/ui/day";
import { Empty } from "~/ui/empty";
import { DeleteControl, ListPager, RowButton } from "~/ui/list-controls";

export const loader = forAdmins(({ url }) =>
  paged({ page: pageNumber(url), limit: 20 }, countSubmissions(), readInbox),
);

export const action = forAdmins((context) =>
  submitOneOf(context.request, {
    mark: rowAction(context, (id, { as }) => {
      markSubmission(context.viewer, id, as === "read");
      return `Message marked as ${as === "read" ? "read" : "unread"}.`;
    }),
    delete: rowAction(context, (id) => {
      deleteSubmission(context.viewer, id);
      return "Message deleted.";
    }),
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Inbox() {
  const list = useLoaderData<typeof loader>();
  return (
    <>
      <h1>Content Management</h1>
      <p className="lead">Messages from the contact form.</p>
      {list.data.length === 0 && <Empty>There are no messages.</Empty>}
      <ul className="rows">
        {list.data.map(({ id, name, email, subject, message, ipAddress, isRead, createdAt }) => (
          <li key={id}>
            <div className="row-main">
              <strong dir="auto">{subject || "No subject"}</strong>
              {!isRead && <span className="badge">Unread</span>}
              <p className="hint">
                {name} · <a href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`}>{email}</a> · {ipAddress} ·{" "}
                <Day date={createdAt} withTime />
              </p>
              <p className="message" dir="auto">
                {message}
              </p>
            </div>
            <div className="row-acts">
              <RowButton fields={{ intent: "mark", id, as: isRead ? "unread" : "read" }}>
                {isRead ? "Mark as unread" : "Mark as read"}
              </RowButton>
              <DeleteControl id={id} name={`the message from ${name}`} question="Delete this message?" />
            </div>
          </li>
        ))}
      </ul>
      <ListPager list={list} />
    </>
  );
}
