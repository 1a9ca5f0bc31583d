import { useLoaderData } from "@remix-run/react";
import { readAdminLog } from "~/domain/audit/log.server";
import { forAdmins } from "~/http/audience.server";
import { pageNumber } from "~/http/row-actions.server";
import { Day } from "~/ui/day";
import { ListPager } from "~/ui/list-controls";

export const loader = forAdmins(({ url }) => readAdminLog(pageNumber(url)));

export default function Log() {
  const list = useLoaderData<typeof loader>();
  return (
    <>
      <h1>Log</h1>
      <p className="lead">What admins have done, newest first.</p>
      <ul className="rows">
        {list.data.map(({ number, actor, act, createdAt }) => (
          <li key={number}>
            <div className="row-main">
              {act}
              <p className="hint">
                By {actor} · <Day date={createdAt} withTime />
              </p>
            </div>
          </li>
        ))}
      </ul>
      <ListPager list={list} />
    </>
  );
}
