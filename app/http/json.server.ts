import type { Refusal } from "~/platform/refusal";

/** The API always responds in JSON. So do the other routes that have no screen to show an error on. */
export function wantsJson(request: Request): boolean {
  return /^\/(api|hold|uploads|oembed)(\/|$)/i.test(new URL(request.url).pathname);
}

export function json(body: unknown, init: { status?: number; headers?: Record<string, string> } = {}): Response {
  return Response.json(body, { status: init.status, headers: { "Cache-Control": "no-store", ...init.headers } });
}

export function apiFailure(refusal: Refusal, extra: Record<string, unknown> = {}): Response {
  const body = { ...extra, error: refusal.message, field: refusal.field };
  return json(body, { status: refusal.status, headers: refusalHeaders(refusal) });
}

export function refusalHeaders({ retryAfterSeconds }: Refusal): Record<string, string> {
  return retryAfterSeconds ? { "Retry-After": String(retryAfterSeconds) } : {};
}
