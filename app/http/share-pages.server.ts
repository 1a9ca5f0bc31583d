import { data } from "@remix-run/node";
import { isReader } from "~/domain/sharing/counting.server";
import type { ShareVisit } from "~/domain/sharing/shared-pages.server";
import type { RequestContext } from "./audience.server";
import { ISOLATED } from "./headers.server";

export function shareVisitOf({ request, param }: RequestContext): ShareVisit {
  const from = URL.parse(request.headers.get("Referer") ?? "")?.pathname ?? "";
  return {
    isReader: isReader(request.method, (name) => request.headers.get(name)),
    isWithin: from.startsWith(`/s/${param("token")}`),
  };
}

export function sharePage<Page>(page: Page) {
  return data(page, { headers: { ...ISOLATED, "X-Robots-Tag": "noindex" } });
}
