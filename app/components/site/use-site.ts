import { useRouteLoaderData } from "@remix-run/react";
import type { Designer } from "~/domain/portfolios/views";
import type { NoticeData } from "~/ui/notice";

/** What the root route tells every page. */
export interface SiteData {
  siteName: string;
  signUpIsOpen: boolean;
  member: { username: string; isAdmin: boolean; isImpersonated: boolean; unread: number; newInReviews: number } | null;
  notice: NoticeData | null;
  /** On a one-person site or a member's own domain, that person. */
  home?: Pick<Designer, "name" | "theme" | "look">;
  /** A member's own domain has no login, search or contact page. */
  linksToSite: boolean;
}

const UNKNOWN: SiteData = {
  siteName: "Coursefolio",
  signUpIsOpen: false,
  member: null,
  notice: null,
  linksToSite: false,
};

/** An error page may render when the root's loader did not run. */
export function useSite(): SiteData {
  return (useRouteLoaderData("root") as SiteData | undefined) ?? UNKNOWN;
}

/** Takes a meta function's `matches`, whose first is the root's. */
export function pageTitle(matches: { data: unknown }[], title: string): { title: string }[] {
  return [{ title: `${title} · ${((matches[0]?.data as SiteData | undefined) ?? UNKNOWN).siteName}` }];
}
