import { originOf } from "~/domain/accounts/viewer";
import { escapeMarkup } from "~/domain/discovery/embedding";
import { countSitemaps, pagesInSitemap } from "~/domain/discovery/sitemap.server";
import { forVisitors } from "~/http/audience.server";
import { pageNumber } from "~/http/row-actions.server";

export const loader = forVisitors(({ viewer, url }) => {
  const loc = (path: string): string => `<loc>${escapeMarkup(originOf(viewer) + path)}</loc>`;
  const maps = url.searchParams.has("page") ? 1 : countSitemaps(viewer);
  const entries =
    maps > 1
      ? Array.from({ length: maps }, (_, index) => `<sitemap>${loc(`/sitemap.xml?page=${index + 1}`)}</sitemap>`)
      : pagesInSitemap(viewer, pageNumber(url)).map(
          ({ path, updatedAt }) =>
            `<url>${loc(path)}${updatedAt ? `<lastmod>${updatedAt.toISOString()}</lastmod>` : ""}</url>`,
        );
  const root = maps > 1 ? "sitemapindex" : "urlset";
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("\n")}\n</${root}>\n`;
  return new Response(xml, { headers: { "Content-Type": "application/xml; charset=utf-8" } });
});
