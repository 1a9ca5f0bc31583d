interface RefusalDetails {
  /** What to do about it. An error page shows it under the title. */
  advice?: string;
  status?: number;
  field?: string;
  retryAfterSeconds?: number;
}

/**
 * A failure that the person can act on. Its `message`, which is the title and then the advice, is shown as it stands:
 * beside `field` on a form, or as the API's `error`.
 */
export class Refusal extends Error {
  readonly title: string;
  readonly advice: string | undefined;
  readonly status: number;
  readonly field: string | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(title: string, { advice, status = 422, field, retryAfterSeconds }: RefusalDetails = {}) {
    super(advice ? `${title}${title.endsWith(".") ? "" : "."} ${advice}` : title);
    this.name = "Refusal";
    this.title = title;
    this.advice = advice;
    this.status = status;
    this.field = field;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

const FULL_DISK_CODES = new Set(["ENOSPC", "EDQUOT", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"]);

/** The refusal that an error amounts to, or null when it is a fault of ours. */
export function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  // The database is made read-only while the disk is nearly full.
  return isDiskFull(error) || errorCode(error) === "SQLITE_READONLY" ? diskFullRefusal() : null;
}

export function isDiskFull(error: unknown): boolean {
  return FULL_DISK_CODES.has(errorCode(error) ?? "");
}

export function diskFullRefusal(): Refusal {
  return new Refusal("The server's disk is full, so nothing was saved. Tell the site's administrator.", {
    status: 507,
  });
}

export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : errorCode(error.cause);
}
