import querystring from "node:querystring";
import { ANONYMOUS } from "~/domain/accounts/viewer";
import { embedCode } from "~/domain/discovery/embedding";
import { projectPreviewUrl } from "~/domain/discovery/preview-images.server";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { projectIdAt } from "~/domain/projects/slugs.server";
import { viewProject } from "~/domain/projects/views.server";
import { siteSettings } from "~/domain/settings/settings.server";
import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { Refusal } from "~/platform/refusal";

function projectIdIn(path: string): string {
  const [, username, slug] = /^\/portfolio\/([^/]+)\/([^/]+)\/?$/.exec(path) ?? [];
  if (username && slug) return projectIdAt(querystring.unescape(username), querystring.unescape(slug));
  return /^\/(?:project|embed)\/(\w+)\/?$/.exec(path)?.[1] ?? "";
}

export const loader = forAnyone(({ viewer, url: { searchParams } }) => {
  if ((searchParams.get("format") ?? "json") !== "json")
    throw new Refusal("Only the json format is offered.", { status: 501 });
  const { app } = viewer.origins;
  const target = URL.parse(searchParams.get("url") ?? "");
  const id = target?.host === new URL(app).host ? projectIdIn(target.pathname) : "";
  const project = viewProject({ ...viewer, ...ANONYMOUS }, id);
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
    author_url: app + designer.path,
    provider_name: siteSettings().site_name,
    provider_url: app,
    html: embedCode(project, app, width, height),
    width,
    height,
    // oEmbed's size limits apply to the thumbnail too.
    ...(max("maxwidth") >= 1200 && max("maxheight") >= 630 && thumbnail),
  });
});
