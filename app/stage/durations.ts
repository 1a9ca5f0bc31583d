/** Reads SCORM 1.2's `HHHH:MM:SS.SS` and ISO 8601 durations. Anything else is zero. */
export function parseSeconds(duration: string | undefined): number {
  const clock = /^(\d+):(\d+):([\d.]+)$/.exec(duration ?? "");
  const iso = /^P(?:\d+Y)?(?:\d+M)?(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/.exec(
    duration ?? "",
  );
  const [days, hours, minutes, seconds] = clock ? ["0", ...clock.slice(1)] : (iso?.slice(1) ?? []);
  return ((Number(days ?? 0) * 24 + Number(hours ?? 0)) * 60 + Number(minutes ?? 0)) * 60 + Number(seconds ?? 0) || 0;
}

export function asClock(seconds: number): string {
  const whole = Math.floor(seconds);
  return [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60]
    .map((n) => String(n).padStart(2, "0"))
    .join(":");
}

export function asIsoDuration(seconds: number): string {
  return `PT${Number(seconds.toFixed(2))}S`;
}
