import { line } from "./fields";

const WHOLE_DAY = /^\d{4}-\d\d-\d\d$/;
const DATETIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?$/i;

/** A day alone lasts to its end, and a time with no zone is in UTC. */
function parseDate(text: string): Date | undefined {
  const [, day = "", time, zone = "Z"] = DATETIME.exec(WHOLE_DAY.test(text) ? `${text}T23:59:59.999` : text) ?? [];
  const moment = new Date(`${day}T${time}${zone}`);
  // The 30th of February would otherwise roll over into March.
  return Number.isNaN(moment.getTime()) || !new Date(day).toISOString().startsWith(day) ? undefined : moment;
}

export function dayOf(moment: Date | null): string {
  return moment?.toISOString().slice(0, 10) ?? "";
}

/** An optional time in the future. A form shows only the day of a saved one. Left alone, that keeps its time, and may be past. */
export function deadline(label: string, saved: Date | null) {
  return line(label, 40)
    .refine((text) => !text || parseDate(text), `${label} must be a date, such as 2030-06-30.`)
    .transform((text) => (text === dayOf(saved) ? saved : (parseDate(text) ?? null)))
    .refine((moment) => !moment || moment === saved || moment > new Date(), `${label} must be in the future.`);
}
