import { useRouteLoaderData } from "@remix-run/react";
import type { NoticeData } from "~/ui/notice";

/** What the root route tells every page. */
export interface SiteData {
  member: { username: string } | null;
  notice: NoticeData | null;
}

/** An error page may render when the root's loader did not run. */
export function useSite(): SiteData {
  return (useRouteLoaderData("root") as SiteData | undefined) ?? { member: null, notice: null };
}

export function titled(title: string): { title: string }[] {
  return [{ title: `${title} · Coursefolio` }];
}
