import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { LinkAddress } from "~/components/sharing/link-address";
import { DailyChart, LinkStatus, ProjectCounts, Totals } from "~/components/sharing/link-report";
import { deleteShareLink, revokeShareLink } from "~/domain/sharing/links.server";
import { linkReport } from "~/domain/sharing/reports.server";
import { SHARE_LINKS_PATH } from "~/domain/sharing/views";
import { forMembers } from "~/http/audience.server";
import { submitOneOf } from "~/http/forms.server";
import { rowAction } from "~/http/row-actions.server";
import { DeleteControl } from "~/ui/list-controls";

export const loader = forMembers(({ viewer, url, param }) =>
  linkReport(viewer, param("id"), url.searchParams.get("project")),
);

export const action = forMembers((context) =>
  submitOneOf(context.request, {
    revoke: rowAction(context, (id) => {
      revokeShareLink(context.viewer, id);
      return "The link is closed.";
    }),
    delete: rowAction(
      context,
      (id) => {
        deleteShareLink(context.viewer, id);
        return "Share link deleted.";
      },
      SHARE_LINKS_PATH,
    ),
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function ShareLink() {
  const { link, days } = useLoaderData<typeof loader>();
  const [query] = useSearchParams();
  const charted = link.projects.find(({ id }) => id === query.get("project"));
  return (
    <>
      <div className="heading-row">
        <div className="actions">
          <h2 dir="auto">{link.label}</h2>
          <LinkStatus link={link} />
        </div>
        <div className="row-acts">
          {link.state === "open" && (
            <a href={link.url} className="button quiet" target="_blank" rel="noopener">
              Preview
            </a>
          )}
          {link.state !== "revoked" && (
            <Link to="edit" className="button quiet">
              Edit
            </Link>
          )}
          {link.state === "open" ? (
            <DeleteControl
              id={link.id}
              name="this link"
              verb="Revoke"
              question="Close this link for good? Its counts are kept."
            />
          ) : (
            <DeleteControl id={link.id} name="this link" question="Delete this link and its counts?" />
          )}
        </div>
      </div>
      {link.state === "open" && <LinkAddress url={link.url} />}
      <Totals counts={link.counts} />
      <section className="intro">
        <div className="heading-row">
          <h3 dir="auto">{charted ? `Over time: ${charted.title}` : "Over time"}</h3>
          {charted && (
            <Link to="." preventScrollReset>
              Show the whole link
            </Link>
          )}
        </div>
        <DailyChart days={days} />
      </section>
      <section className="intro">
        <h3>By project</h3>
        <ProjectCounts link={link} />
        <p className="hint">
          One visit to the link can open several projects. Reloads, link previews, known bots and your own visits while
          logged in are not counted. A course that was published for the web cannot report that it was completed.
        </p>
      </section>
    </>
  );
}
