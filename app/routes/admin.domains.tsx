import { Link, useLoaderData } from "@remix-run/react";
import { approveDomain, listDomains, removeMembersDomain, withdrawApproval } from "~/domain/admin/domains.server";
import { textOf } from "~/domain/fields";
import { forAdmins } from "~/http/audience.server";
import { submitOneOf } from "~/http/forms.server";
import { pageNumber, rowAction } from "~/http/row-actions.server";
import { Day } from "~/ui/day";
import { Empty } from "~/ui/empty";
import { DeleteControl, ListFilter, ListPager, RowButton } from "~/ui/list-controls";

const PROOFS = { dns: "Proved by DNS", admin: "Approved" };

export const loader = forAdmins(({ url }) => listDomains(url.searchParams.get("q")?.trim() ?? "", pageNumber(url)));

export const action = forAdmins((context) =>
  submitOneOf(context.request, {
    approve: rowAction(context, (id, { domain }) => {
      approveDomain(context.viewer, id, textOf(domain));
      return "Domain approved.";
    }),
    withdraw: rowAction(context, (id) => {
      withdrawApproval(context.viewer, id);
      return "Approval withdrawn.";
    }),
    remove: rowAction(context, (id) => {
      removeMembersDomain(context.viewer, id);
      return "Domain removed.";
    }),
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Domains() {
  const list = useLoaderData<typeof loader>();
  return (
    <>
      <h1>Domains</h1>
      <p className="lead">
        Members prove their own domains with a DNS record. Approve one only if you know that it is theirs.
      </p>
      <ListFilter label="Domain or username" />
      {list.data.length === 0 && <Empty>No domains to show. Members add theirs under Your account.</Empty>}
      <ul className="rows">
        {list.data.map(({ userId: id, username, name, shownName, proof, createdAt }) => (
          <li key={id}>
            <div className="row-main">
              <strong>{name}</strong>
              <span className="badge">{proof ? PROOFS[proof] : "Not proved"}</span>
              <p className="hint">
                {shownName !== name && `Shown as ${shownName} · `}
                <Link to={`/admin/users/${id}`}>{username}</Link> · <Day date={createdAt} />
              </p>
            </div>
            <div className="row-acts">
              {!proof && (
                <RowButton fields={{ intent: "approve", id, domain: name }} label={`Approve ${name} for ${username}`}>
                  Approve
                </RowButton>
              )}
              {proof === "admin" && <RowButton fields={{ intent: "withdraw", id }}>Withdraw approval</RowButton>}
              <DeleteControl id={id} name={name} verb="Remove" question={`Remove ${name} from ${username}?`} />
            </div>
          </li>
        ))}
      </ul>
      <ListPager list={list} />
    </>
  );
}
