import { data } from "@remix-run/node";
import { z } from "zod";
import { parseOrRefuse } from "~/domain/fields";
import { isReader } from "~/domain/sharing/counting.server";
import { countTour, type ShareVisit } from "~/domain/sharing/shared-pages.server";
import { TOUR_EVENTS } from "~/domain/sharing/views";
import { MINUTE } from "~/platform/format";
import { digestOf } from "~/platform/ids.server";
import type { RequestContext } from "./audience.server";
import { readFields } from "./body.server";
import { signedCookie } from "./cookies.server";
import { ISOLATED } from "./headers.server";

/** No copy is kept, or Back would show a link that has since closed. */
export const SHARE_HEADERS = { ...ISOLATED, "X-Robots-Tag": "noindex", "Cache-Control": "private, no-store" };

const MAX_REMEMBERED = 60;

const tourEvent = z.object({ event: z.enum(TOUR_EVENTS, "The event must be tour_begun or tour_finished.") });

/** The links and pages that this browser has just opened, as digests, so that a reload or Back is not counted again. */
const openedCookie = signedCookie<string[]>("opened", 30 * MINUTE);

/** Answers with one of a link's counted pages. */
export function sharePage<Page>(context: RequestContext, read: (visit: ShareVisit) => Page) {
  const { request, param } = context;
  const [link, page] = [markOf(context, ""), markOf(context, `/${param("alias")}`)];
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

/** Counts a tour that a link's reader has begun or finished. Going round again is not counted. */
export async function receiveTourEvent(context: RequestContext): Promise<Response> {
  const { request, viewer, param } = context;
  const { event } = parseOrRefuse(tourEvent, await readFields(request));
  const [opened, mark] = [openedCookie.read(request) ?? [], markOf(context, `/${param("alias")} ${event}`)];
  if (isReader(request.method, (name) => request.headers.get(name)) && !opened.includes(mark))
    countTour(viewer, param("token"), param("alias"), event);
  const remembered = [...new Set([mark, ...opened])].slice(0, MAX_REMEMBERED);
  return new Response(null, { status: 204, headers: { "Set-Cookie": openedCookie.write(request, remembered) } });
}

function markOf({ viewer, param }: RequestContext, page: string): string {
  return digestOf([viewer.member?.id, param("token"), page].join()).slice(0, 8);
}
