import { redirect } from "@remix-run/node";
import { MINUTE, truncate } from "~/platform/format";
import type { NoticeData } from "~/ui/notice";
import { signedCookie } from "./cookies.server";

const noticeCookie = signedCookie<NoticeData>("notice", MINUTE);

/** Redirects at once. The message is shown on arrival. */
export function redirectWithNotice(
  request: Request,
  to: string,
  notice: string | NoticeData,
  cookies: string[] = [],
): Response {
  const { text, ...rest }: NoticeData = typeof notice === "string" ? { tone: "success", text: notice } : notice;
  const all = [...cookies, noticeCookie.write(request, { ...rest, text: truncate(text, 700) })];
  return redirect(to, { status: 303, headers: all.map((cookie): [string, string] => ["Set-Cookie", cookie]) });
}

/** Has the router load a redirect's page afresh, which a private course or document needs before it can play. */
export function withPageLoad(response: Response): Response {
  response.headers.set("X-Remix-Reload-Document", "true");
  return response;
}

/** What the notice that is about to be shown marks, if anything. */
export function occasionOf(request: Request): NoticeData["occasion"] {
  return noticeCookie.read(request)?.occasion;
}

/** A notice is shown once: send `headers` with the page that shows it. */
export function takeNotice(request: Request): { notice: NoticeData | null; headers: Record<string, string> } {
  const notice = noticeCookie.read(request) ?? null;
  return { notice, headers: notice ? { "Set-Cookie": noticeCookie.clear(request) } : {} };
}

/** A path on this site that a `next` parameter names, and never an address elsewhere. */
export function localPath(next: string | null): string | undefined {
  const url = next?.startsWith("/") ? URL.parse(next, "http://here.invalid") : null;
  return url?.host === "here.invalid" && !url.pathname.startsWith("//")
    ? url.pathname + url.search + url.hash
    : undefined;
}

/** The address holds a grant for this viewer alone, so the redirect is never stored. */
export function redirectToContent(url: string): Response {
  return redirect(url, { headers: { "Cache-Control": "no-store" } });
}
