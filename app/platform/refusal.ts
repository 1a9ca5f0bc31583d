/**
 * A failure that the person can act on. Its message is shown as it stands: beside `field` on a form,
 * on an error page, or as the API's `error`.
 */
export class Refusal extends Error {
  readonly status: number;
  readonly field: string | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(message: string, details: { status?: number; field?: string; retryAfterSeconds?: number } = {}) {
    super(message);
    this.name = "Refusal";
    this.status = details.status ?? 422;
    this.field = details.field;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }
}

const FULL_DISK_CODES = new Set(["ENOSPC", "EDQUOT", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"]);

/** The refusal that an error amounts to, or null when it is a fault of ours. */
export function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  if (FULL_DISK_CODES.has(errorCode(error) ?? "")) {
    return new Refusal("The server's disk is full, so nothing was saved. Tell the site's administrator.", {
      status: 507,
    });
  }
  return null;
}

export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : errorCode(error.cause);
}
