import { Link, useLoaderData } from "@remix-run/react";
import { countsText, LinkStatus } from "~/components/sharing/link-report";
import { pageOfLinks } from "~/domain/sharing/reports.server";
import { forMembers } from "~/http/audience.server";
import { pageNumber } from "~/http/row-actions.server";
import { CopyButton } from "~/ui/copy-button";
import { Empty } from "~/ui/empty";
import { ListPager } from "~/ui/list-controls";

export const loader = forMembers(({ viewer, url }) => pageOfLinks(viewer, { page: pageNumber(url), limit: 25 }));

export default function ShareLinks() {
  const list = useLoaderData<typeof loader>();
  return (
    <>
      <div className="heading-row">
        <h2>Share links</h2>
        <Link to="new" className="button primary">
          New share link
        </Link>
      </div>
      {list.data.length === 0 && (
        <Empty heading="One link for each application">
          Choose the projects that suit one employer and add a note. They need no password, even for confidential work,
          and you can see what they played and close the link at any time.
        </Empty>
      )}
      <ul className="rows">
        {list.data.map((link) => (
          <li key={link.id}>
            <div className="row-main">
              <Link to={link.id} dir="auto">
                {link.label}
              </Link>
              <LinkStatus link={link} />
              <p className="hint">{countsText(link.counts)}</p>
            </div>
            {link.state === "open" && <CopyButton text={link.url} label="Copy link" />}
          </li>
        ))}
      </ul>
      <ListPager list={list} />
    </>
  );
}
