import { useLoaderData } from "@remix-run/react";
import { MemberList, MemberSorts } from "~/components/admin/member-list";
import { editableMember, isSoleAdmin, listMembers, memberQuery } from "~/domain/admin/members.server";
import { readQuery } from "~/http/api.server";
import { forAdmins } from "~/http/audience.server";
import { Empty } from "~/ui/empty";
import { ListFilter, ListPager } from "~/ui/list-controls";

export const loader = forAdmins(({ viewer, url }) => {
  const query = readQuery(url, memberQuery);
  const list = listMembers(viewer, { ...query, pastEnd: "last" });
  return {
    query,
    list: { ...list, data: list.data.map(editableMember) },
    soleAdminId: list.data.find(isSoleAdmin)?.id,
  };
});

export { clientAction } from "~/components/site/client-action";
export { action } from "./admin.users.$userId";

export default function Users() {
  const { query, list, soleAdminId } = useLoaderData<typeof loader>();
  return (
    <>
      <h1>User Management</h1>
      <ListFilter
        label="Name or email"
        hint="Include an @ to search email addresses, as in ana@ or @example.com. Without one, names are searched."
      >
        <label className="field">
          <span>Show</span>
          <select key={query.role} name="role" defaultValue={query.role}>
            <option value="any">All roles</option>
            <option value="user">Users</option>
            <option value="admin">Admins</option>
          </select>
        </label>
        <input type="hidden" name="sort_by" value={query.sort_by} />
        <input type="hidden" name="sort_order" value={query.sort_order} />
      </ListFilter>
      <div className="heading-row">
        <p>{list.total === 1 ? "1 user" : `${list.total} users`}</p>
        <MemberSorts query={query} />
      </div>
      {list.data.length > 0 ? (
        <MemberList members={list.data} soleAdminId={soleAdminId} />
      ) : (
        <Empty>No users match.</Empty>
      )}
      <ListPager list={list} />
    </>
  );
}
