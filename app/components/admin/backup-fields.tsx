import { Radios } from "~/ui/choices";
import { TextField } from "~/ui/fields";

const SCHEDULES = [
  { value: "off", label: "Off" },
  { value: "daily", label: "Daily", hint: "At 03:00 UTC." },
  { value: "weekly", label: "Weekly", hint: "On Sundays, at 03:00 UTC." },
];

export function BackupFields() {
  return (
    <>
      <Radios name="backup_schedule" label="Scheduled backups" hint="The first is made at once." options={SCHEDULES} />
      <TextField
        name="backups_kept"
        label="Scheduled backups to keep"
        hint="Each is about the size of the whole site. Those made by hand are kept until you delete them."
        inputMode="numeric"
      />
    </>
  );
}
