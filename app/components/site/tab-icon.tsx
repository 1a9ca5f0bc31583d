import { useLocation, useMatches } from "@remix-run/react";
import { iconOf } from "~/domain/portfolios/icon";
import type { SiteData } from "./use-site";

type Loaded = Partial<Record<"designer" | "portfolio" | "home", SiteData["home"]>> | null | undefined;

/** The icon of the designer whose page or site this is, and otherwise ours, which no share page bears. */
export function TabIcon() {
  const isShared = /^\/[sr]\//.test(useLocation().pathname);
  const designer = useMatches()
    .map(({ data }) => data as Loaded)
    .map((data) => data?.designer ?? data?.portfolio ?? data?.home)
    .findLast((one) => one?.look);
  const href = designer ? iconOf(designer) : isShared ? "data:," : "/favicon.svg";
  return <link key={href} rel="icon" href={href} />;
}
