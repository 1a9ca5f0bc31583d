import querystring from "node:querystring";
import { ANONYMOUS, originOf, type Viewer } from "~/domain/accounts/viewer";
import { embedCode } from "~/domain/discovery/embedding";
import { projectPreviewUrl } from "~/domain/discovery/preview-images.server";
import { domainAt, publicUrl } from "~/domain/own-domains/records.server";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { projectIdAt, projectIdOnDomain } from "~/domain/projects/slugs.server";
import type { ProjectView } from "~/domain/projects/views";
import { viewProject } from "~/domain/projects/views.server";
import { siteSettings } from "~/domain/settings/settings.server";
import { forVisitors } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { Refusal } from "~/platform/refusal";

/** The address may be on the app or on a member's own domain, and then counts only for that member's work. */
function projectAt(viewer: Viewer, address: string): ProjectView {
  const url = URL.parse(address);
  const ownerId = domainAt(url?.hostname ?? "")?.userId;
  const isOurs = url && (ownerId || url.host === new URL(viewer.origins.app).host);
  const domain = viewer.domain ?? (url && ownerId ? { origin: url.origin, ownerId } : undefined);
  const stranger = { ...viewer, ...ANONYMOUS, domain };
  return viewProject(stranger, isOurs ? projectIdIn(stranger, url.pathname) : "");
}

function projectIdIn(viewer: Viewer, path: string): string {
  const [, username, slug] = /^\/(?:portfolio\/([^/]+)|work)\/([^/]+)\/?$/.exec(path) ?? [];
  if (!slug) return /^\/(?:project|embed)\/(\w+)\/?$/.exec(path)?.[1] ?? "";
  return username
    ? projectIdAt(querystring.unescape(username), querystring.unescape(slug))
    : projectIdOnDomain(viewer, querystring.unescape(slug));
}

export const loader = forVisitors(({ viewer, url: { searchParams } }) => {
  if ((searchParams.get("format") ?? "json") !== "json")
    throw new Refusal("Only the json format is offered.", { status: 501 });
  const [origin, project] = [originOf(viewer), projectAt(viewer, searchParams.get("url") ?? "")];
  const designer = designerOf(viewer, project.author.id);
  const max = (name: string): number =>
    Math.max(Math.floor(Number(searchParams.get(name))), 0) || Number.POSITIVE_INFINITY;
  const [width, height] = [Math.min(960, max("maxwidth")), Math.min(600, max("maxheight"))];
  const thumbnail = {
    thumbnail_url: projectPreviewUrl(viewer.origins, project, designer),
    thumbnail_width: 1200,
    thumbnail_height: 630,
  };

  return json({
    version: "1.0",
    type: "rich",
    title: project.title,
    author_name: designer.name,
    author_url: publicUrl(viewer.origins, designer.id, designer.path),
    provider_name: viewer.domain ? designer.name : siteSettings().site_name,
    provider_url: origin,
    html: embedCode(project, origin, width, height),
    width,
    height,
    // oEmbed's size limits apply to the thumbnail too.
    ...(max("maxwidth") >= 1200 && max("maxheight") >= 630 && thumbnail),
  });
});
