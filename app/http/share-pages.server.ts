import { data } from "@remix-run/node";
import { isReader } from "~/domain/sharing/counting.server";
import type { ShareVisit } from "~/domain/sharing/shared-pages.server";
import { MINUTE } from "~/platform/format";
import { digestOf } from "~/platform/ids.server";
import type { RequestContext } from "./audience.server";
import { signedCookie } from "./cookies.server";
import { ISOLATED } from "./headers.server";

/** No copy is kept, or Back would show a link that has since closed. */
export const SHARE_HEADERS = { ...ISOLATED, "X-Robots-Tag": "noindex", "Cache-Control": "private, no-store" };

const MAX_REMEMBERED = 60;

/** The links and pages that this browser has just opened, as digests, so that a reload or Back is not counted again. */
const openedCookie = signedCookie<string[]>("opened", 30 * MINUTE);

/** Answers with one of a link's counted pages. */
export function sharePage<Page>({ request, viewer, param }: RequestContext, read: (visit: ShareVisit) => Page) {
  const mark = (page: string): string => digestOf([viewer.member?.id, param("token"), page].join()).slice(0, 8);
  const [link, page] = [mark(""), mark(`/${param("alias")}`)];
  const opened = openedCookie.read(request) ?? [];
  const from = URL.parse(request.headers.get("Referer") ?? "")?.pathname ?? "";
  const isPerson = isReader(request.method, (name) => request.headers.get(name));
  // Most browsers mark a reload, which covers a tab that has outlived the cookie.
  const isRepeat = opened.includes(page) || request.headers.get("Cache-Control") === "max-age=0";

  const shown = read({
    isReader: isPerson && !isRepeat,
    isWithin: opened.includes(link) || from.startsWith(`/s/${param("token")}`),
  });
  const remembered = [...new Set([link, page, ...opened])].slice(0, MAX_REMEMBERED);
  return data(shown, {
    headers: { ...SHARE_HEADERS, ...(isPerson && { "Set-Cookie": openedCookie.write(request, remembered) }) },
  });
}
