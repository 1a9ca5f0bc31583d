const NUMBER = "(\\d+(?:\\.\\d*)?|\\.\\d+)";
const CLOCK = new RegExp(`^(\\d+):(\\d+):${NUMBER}$`);
const ISO = new RegExp(
  `^P(?=T?[\\d.])(?:\\d+Y)?(?:\\d+M)?(?:${NUMBER}W)?(?:${NUMBER}D)?T?(?:${NUMBER}H)?(?:${NUMBER}M)?(?:${NUMBER}S)?$`,
);
const MAX_LENGTH = 100;

/** Reads `H:M:S` and ISO 8601 durations, whatever their padding, letter case or decimal mark. */
export function readSeconds(duration: string): number | undefined {
  if (duration.length > MAX_LENGTH) return undefined;
  const text = duration.trim().toUpperCase().replace(",", ".");
  const clock = CLOCK.exec(text);
  const fields = clock ? ["0", "0", ...clock.slice(1)] : ISO.exec(text)?.slice(1);
  if (!fields) return undefined;
  const [weeks = 0, days = 0, hours = 0, minutes = 0, seconds = 0] = fields.map((field) => Number(field ?? 0));
  return (((weeks * 7 + days) * 24 + hours) * 60 + minutes) * 60 + seconds;
}

/** As `readSeconds`, with zero for anything else. */
export function parseSeconds(duration: string | undefined): number {
  return readSeconds(duration ?? "") ?? 0;
}

export function asClock(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  const whole = Math.floor(hundredths / 100);
  const padded = (n: number): string => String(n).padStart(2, "0");
  const clock = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60].map(padded).join(":");
  return hundredths % 100 ? `${clock}.${padded(hundredths % 100)}` : clock;
}

export function asIsoDuration(seconds: number): string {
  return `PT${Number(seconds.toFixed(2))}S`;
}
