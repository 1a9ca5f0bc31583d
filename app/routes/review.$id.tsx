import type { HeadersFunction } from "@remix-run/node";
import { forMembers } from "~/http/audience.server";
import { changeReview, reviewPage } from "~/http/review-page.server";

export const loader = forMembers(reviewPage);

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const action = forMembers(changeReview);

export { shouldRevalidate } from "~/components/reviews/revalidation";
export { meta, ReviewPage as default } from "~/components/reviews/review-page";
export { clientAction } from "~/components/site/client-action";
