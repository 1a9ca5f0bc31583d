import type { PrefetchPlan } from "./plan";

/** `assets` is the address, with its closing slash, of the folder that holds the stage's scripts. */
export function prefetchPage(plan: PrefetchPlan, assets: string): string {
  return `<!doctype html>
<meta charset="utf-8">
<title>Fetching the course</title>
<script type="application/json" id="plan">${JSON.stringify(plan).replaceAll("<", "\\u003c")}</script>
<script src="${assets}prefetch/main.js"></script>
`;
}
