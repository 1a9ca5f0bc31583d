import { useLoaderData } from "@remix-run/react";
import { BackupList } from "~/components/admin/backup-list";
import { BackupSummary } from "~/components/admin/backup-status";
import { backupStatus, deleteBackup, listBackups, requestBackup } from "~/domain/admin/backups.server";
import { forAdmins } from "~/http/audience.server";
import { submitOneOf } from "~/http/forms.server";
import { rowAction } from "~/http/row-actions.server";
import { formatBytes } from "~/platform/format";
import { RowButton } from "~/ui/list-controls";

export const loader = forAdmins(() => {
  const { folder, backups } = listBackups();
  return {
    status: backupStatus(),
    folder,
    backups: backups.map(({ bytes, ...backup }) => ({ ...backup, size: formatBytes(bytes) })),
  };
});

export const action = forAdmins((context) =>
  submitOneOf(context.request, {
    start: rowAction(context, () =>
      requestBackup(context.viewer) ? "Backup started." : "A backup is already running.",
    ),
    delete: rowAction(context, async (name) => {
      await deleteBackup(context.viewer, name);
      return "Backup deleted.";
    }),
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Backups() {
  const { status, folder, backups } = useLoaderData<typeof loader>();
  return (
    <>
      <div className="heading-row">
        <h1>Backups</h1>
        <RowButton fields={{ intent: "start" }} className="button primary" isIdle={status.isRunning}>
          {status.isRunning ? "Backing up..." : "Back up now"}
        </RowButton>
      </div>
      <BackupSummary {...status} />
      <h2>On this server</h2>
      <BackupList backups={backups} />
      <p className="hint backup-folder">
        Backups are written to <code>{folder}</code>. Only scheduled ones are ever deleted for you. Keep a copy
        somewhere else too, in case this server is lost.
      </p>
    </>
  );
}
