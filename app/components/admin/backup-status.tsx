import { Link } from "@remix-run/react";
import type { BackupStatus } from "~/domain/admin/backups.server";
import { Day } from "~/ui/day";
import { Notice } from "~/ui/notice";
import { useRefresh } from "~/ui/use-refresh";
import { useScripted } from "~/ui/use-scripted";

export function BackupSummary({ schedule, kept, lastAt, nextAt, isRunning, problems }: BackupStatus) {
  useRefresh(isRunning ? 1500 : problems.length > 0 ? 10_000 : undefined);
  const isScripted = useScripted();
  return (
    <>
      {problems.map(({ title, cause }) => (
        <Notice key={title} tone="error">
          <strong>{title}</strong> {cause}
        </Notice>
      ))}
      {isRunning && (
        <Notice tone="info">
          A backup is being made. The site works as usual meanwhile.{" "}
          {!isScripted && <a href="/admin/backups">See if it has finished</a>}
        </Notice>
      )}
      <dl className="backup-facts">
        <div>
          <dt>Last backup</dt>
          <dd>{lastAt ? <Day date={lastAt} withTime /> : "Never"}</dd>
        </div>
        <div>
          <dt>Next backup</dt>
          <dd>{nextAt === "now" ? "Now" : nextAt ? <Day date={nextAt} withTime /> : "None is scheduled"}</dd>
        </div>
        <div>
          <dt>Schedule</dt>
          <dd>
            {schedule === "off" ? "Off" : `${schedule === "daily" ? "Daily" : "Weekly"}, keeping ${kept}`} ·{" "}
            <Link to="/admin/settings#backups" aria-label="Change the schedule">
              Change
            </Link>
          </dd>
        </div>
      </dl>
    </>
  );
}
