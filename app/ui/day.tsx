/** Making one loads the browser's calendar data, which a page that shows no date should not wait for. */
let format: Intl.DateTimeFormat | undefined;

/** In UTC, so that the server and the browser agree. */
export function Day({ date, withTime }: { date: Date; withTime?: boolean }) {
  format ??= new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeZone: "UTC" });
  const iso = date.toISOString();
  return (
    <time dateTime={iso}>{withTime ? `${format.format(date)}, ${iso.slice(11, 16)} UTC` : format.format(date)}</time>
  );
}
