import { Link, useLoaderData } from "@remix-run/react";
import { FailedJobs } from "~/components/admin/failed-jobs";
import { countMembers } from "~/domain/accounts/members.server";
import { backupStatus } from "~/domain/admin/backups.server";
import { discardFailedEmail, failedJobs, retryFailedJobs } from "~/domain/admin/failed-jobs.server";
import { countProjects } from "~/domain/admin/moderation.server";
import { siteWarnings } from "~/domain/admin/warnings.server";
import { bytesStored } from "~/domain/files/quota.server";
import { countSubmissions } from "~/domain/messages/contact.server";
import { forAdmins } from "~/http/audience.server";
import { submitOneOf } from "~/http/forms.server";
import { rowAction } from "~/http/row-actions.server";
import { formatBytes } from "~/platform/format";
import { Day } from "~/ui/day";
import { Notice } from "~/ui/notice";

const LISTS: Record<string, string> = { Members: "users", Projects: "projects", "Unread messages": "content" };

export const loader = forAdmins(({ viewer }) => ({
  figures: {
    Members: countMembers(),
    Projects: countProjects(),
    Storage: formatBytes(bytesStored()),
    "Unread messages": countSubmissions("unread"),
  },
  backups: backupStatus(),
  warnings: siteWarnings(viewer.origins),
  jobs: failedJobs(),
}));

export const action = forAdmins((context) =>
  submitOneOf(context.request, {
    retry: rowAction(context, () =>
      retryFailedJobs(context.viewer) ? "The failed jobs are queued to run again." : "No job is waiting any more.",
    ),
    discard: rowAction(context, (id) => {
      discardFailedEmail(context.viewer, Number(id));
      return "That email will not be sent.";
    }),
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Dashboard() {
  const { figures, backups, warnings, jobs } = useLoaderData<typeof loader>();
  return (
    <>
      <h1>Dashboard</h1>
      {backups.problems.map(({ title }) => (
        <Notice key={title} tone="error">
          {title} <Link to="backups">See why</Link>
        </Notice>
      ))}
      <dl className="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name in LISTS ? <Link to={LISTS[name] ?? ""}>{name}</Link> : name}</dt>
            <dd>{figure.toLocaleString("en-US")}</dd>
          </div>
        ))}
      </dl>
      <p>
        Last backup: {backups.lastAt ? <Day date={backups.lastAt} withTime /> : "never"} ·{" "}
        <Link to="backups" aria-label="Manage backups">
          Manage
        </Link>
      </p>
      <FailedJobs {...jobs} />
      <h2>Configuration</h2>
      {warnings.length === 0 && <Notice tone="success">There is nothing to put right.</Notice>}
      {warnings.map((warning) => (
        <Notice key={warning} tone="info">
          {warning}
        </Notice>
      ))}
    </>
  );
}
