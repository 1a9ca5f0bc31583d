import { data, redirect } from "@remix-run/node";
import { originOf } from "~/domain/accounts/viewer";
import { projectPreviewUrl } from "~/domain/discovery/preview-images.server";
import { publicUrl } from "~/domain/own-domains/records.server";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { nextProject } from "~/domain/portfolios/work.server";
import { visibleProject } from "~/domain/projects/access.server";
import { ownFindings } from "~/domain/projects/course.server";
import { unlockForm } from "~/domain/projects/forms.server";
import { stopRows } from "~/domain/projects/tour/records.server";
import { viewOf } from "~/domain/projects/views.server";
import type { RequestContext } from "./audience.server";
import { submitForm } from "./forms.server";
import { ISOLATED } from "./headers.server";
import { submitProjectPassword } from "./password-gate.server";

/** A project's page, which answers both at its id and at its readable address. */
export async function projectPage({ viewer, url }: RequestContext, id: string) {
  const asVisitor = url.searchParams.get("as") === "visitor";
  const reader = asVisitor ? { ...viewer, member: null, sessionId: null } : viewer;
  const row = visibleProject(reader, id);
  const [project, next] = [viewOf(reader, row), nextProject(reader, row)];
  const designer = designerOf(viewer, project.author.id);
  const isPreview = asVisitor && viewer.member?.id === designer.id;
  const portfolioUrl = publicUrl(viewer.origins, designer.id, designer.path);
  if (isPreview) for (const link of [designer, next]) if (link) link.path += "?as=visitor";
  const page = {
    ...{ project, designer, next, isPreview, portfolioUrl },
    url: publicUrl(viewer.origins, designer.id, project.path),
    origin: originOf(viewer),
    previewImage: projectPreviewUrl(viewer.origins, project, designer),
    hiddenStops: project.isOwn ? stopRows(row.id).length - (project.details?.stops.length ?? 0) : 0,
    findings: await ownFindings(project),
  };
  const { needsIsolation, course, artefacts = [] } = project.details ?? {};
  const framesPrivateWork = needsIsolation && (course || artefacts.some(({ viewerUrl }) => viewerUrl));
  return data(page, { headers: framesPrivateWork ? ISOLATED : {} });
}

export type ProjectPageData = Awaited<ReturnType<typeof projectPage>>["data"];

export function unlockProject(context: RequestContext, id: string) {
  return submitForm(context.request, unlockForm, async ({ password }) => {
    const cookie = await submitProjectPassword(context, id, password);
    return redirect(context.url.pathname + context.url.search, { status: 303, headers: { "Set-Cookie": cookie } });
  });
}
