const DAY = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeZone: "UTC" });

/** In UTC, so that the server and the browser agree. */
export function Day({ date, withTime }: { date: Date; withTime?: boolean }) {
  const iso = date.toISOString();
  return <time dateTime={iso}>{withTime ? `${DAY.format(date)}, ${iso.slice(11, 16)} UTC` : DAY.format(date)}</time>;
}
