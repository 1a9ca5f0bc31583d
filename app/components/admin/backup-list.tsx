import type { StoredBackup } from "~/platform/backups/folder.server";
import { Day } from "~/ui/day";
import { DeleteControl } from "~/ui/list-controls";

const KINDS = { scheduled: "Scheduled", manual: "Made by hand", migration: "Database before an upgrade" };

export function BackupList({ backups }: { backups: (Omit<StoredBackup, "bytes"> & { size: string })[] }) {
  if (backups.length === 0) return <p>There are no backups here yet.</p>;
  return (
    <ul className="rows">
      {backups.map(({ name, kind, createdAt, size, isIncomplete }) => (
        <li key={name}>
          <div className="row-main">
            <strong>
              <Day date={createdAt} withTime />
            </strong>
            <span className="badge">{KINDS[kind]}</span>
            {isIncomplete && <span className="badge">Incomplete</span>}
            <p className="hint">
              {size} · {name}
            </p>
          </div>
          <div className="row-acts">
            <DeleteControl id={name} name={name} question="Delete this backup? It cannot be brought back." />
          </div>
        </li>
      ))}
    </ul>
  );
}
