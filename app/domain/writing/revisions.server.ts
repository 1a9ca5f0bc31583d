import { digestOf } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";

/** Changes when anything that a form could overwrite does. */
export function revisionOf(saved: unknown): string {
  return digestOf(JSON.stringify(saved)).slice(0, 16);
}

/** A caller that names no revision is not checked. */
export function refuseIfStale(form: { revision?: string; overwrite?: boolean }, current: string, what: string): void {
  if (!form.revision || form.overwrite || form.revision === current) return;
  throw new Refusal(
    `This ${what} was saved somewhere else, perhaps in another tab, after you opened it here. Your writing is still below, and has not been saved.`,
    { status: 409, field: "overwrite" },
  );
}
