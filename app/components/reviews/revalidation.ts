import type { ShouldRevalidateFunction } from "@remix-run/react";

const OPEN_ROW = ["reply", "edit", "delete", "finish"];

/**
 * Opening or closing a form in a review needs nothing from the server. A load that failed would replace the page, with
 * its course and whatever is being written, so the root has this too.
 */
export const shouldRevalidate: ShouldRevalidateFunction = ({ currentUrl, nextUrl, formMethod, actionStatus = 200 }) => {
  // Remix loads nothing after a refused form, but only for routes without this function: it offers those `true`.
  if (actionStatus >= 400) return false;
  const isInReview = /^\/(r|review)\//.test(nextUrl.pathname);
  const opensRow = !formMethod && currentUrl.search !== nextUrl.search && listAt(currentUrl) === listAt(nextUrl);
  return !(isInReview && opensRow);
};

function listAt({ pathname, searchParams }: URL): string {
  return `${pathname}?${new URLSearchParams([...searchParams].filter(([name]) => !OPEN_ROW.includes(name)))}`;
}
