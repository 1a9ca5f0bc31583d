/** A number, and the marks that it was written with. */
export interface Numeral {
  value: number;
  group?: string;
  point?: string;
}

/** Reads 1,200.50, 1.200,50, 1 200, 1'200 and 1,20,000. `thousands` has the marks to trust in an unclear “1.200”. */
export function readNumeral(digits: string, thousands: string): Numeral | undefined {
  const lone = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1];
  if (lone && !thousands.includes(lone)) return undefined;
  const [, whole, group, point, fraction = "0"] =
    /^([1-9]\d{0,2}(?=([., '’]))(?:(?:\2\d{3})+|(?:,\d\d)+,\d{3})|\d+)(?:([.,])(\d+))?$/.exec(digits) ?? [];
  if (!whole || (point && point === group)) return undefined;
  const value = Number(`${whole.replace(/\D/g, "")}.${fraction}`);
  return value < 1e13 ? { value, group, point } : undefined;
}

/** With the marks of the numbers that it was worked out from. */
export function writeNumeral(value: number, like: Numeral[], decimals = 0): string {
  const group = like.find((one) => one.group)?.group;
  const point = like.find((one) => one.point)?.point ?? (group === "." ? "," : ".");
  return value
    .toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: 6 })
    .replace(/[.,]/g, (mark) => (mark === "." ? point : (group ?? (point === "," ? "." : ","))));
}
