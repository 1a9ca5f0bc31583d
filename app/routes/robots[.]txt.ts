import { originOf } from "~/domain/accounts/viewer";
import { forVisitors } from "~/http/audience.server";

/** Private pages are left open to crawlers, which must load a page to see its `noindex`. */
export const loader = forVisitors(
  ({ viewer }) =>
    new Response(`User-agent: *\nDisallow: /api/\nDisallow: /search\n\nSitemap: ${originOf(viewer)}/sitemap.xml\n`),
);
