import { Select, TextField } from "~/ui/fields";

const SCHEDULES = [
  { value: "off", label: "Off" },
  { value: "daily", label: "Daily, at 03:00 UTC" },
  { value: "weekly", label: "Weekly, on Sundays at 03:00 UTC" },
];

export function BackupFields() {
  return (
    <div id="backups" className="field-pair">
      <Select name="backup_schedule" label="Backup schedule" hint="The first is made at once." options={SCHEDULES} />
      <TextField
        name="backups_kept"
        label="Scheduled backups to keep"
        hint="Each is about the size of the whole site."
        inputMode="numeric"
      />
    </div>
  );
}
