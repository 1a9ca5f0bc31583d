import { forAnyone } from "~/http/audience.server";

/** Private pages are left open to crawlers, which must load a page to see its `noindex`. */
export const loader = forAnyone(
  ({ viewer }) =>
    new Response(`User-agent: *\nDisallow: /api/\nDisallow: /search\n\nSitemap: ${viewer.origins.app}/sitemap.xml\n`),
);
