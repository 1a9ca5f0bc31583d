import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { type MouseEvent, useEffect, useState } from "react";
import type { PreviewMessage } from "~/components/editor/live-preview";
import { lookOf } from "~/components/portfolios/look";
import { CaseStudy, ProjectHeader } from "~/components/projects/case-study";
import { ProjectPlayer } from "~/components/projects/project-player";
import { NOT_INDEXED } from "~/components/site/meta";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { previewProject } from "~/domain/projects/preview.server";
import { forMembers } from "~/http/audience.server";
import { showTab } from "~/ui/tabs";

export const meta: MetaFunction = () => [{ title: "Preview" }, NOT_INDEXED];

export const loader = forMembers(async ({ viewer, url }) => {
  const project = await previewProject(viewer, url.searchParams.get("id"));
  return { project, designer: designerOf(viewer, project.author.id) };
});

/** The editor frames this page, and sends it the project as it is typed. */
export default function Preview() {
  const { designer, project: saved } = useLoaderData<typeof loader>();
  const [{ project = saved, section }, setMessage] = useState<PreviewMessage>({ section: "work" });

  useEffect(() => {
    if (parent === window) return;
    const hear = ({ source, origin, data }: MessageEvent): unknown =>
      source === parent && origin === location.origin && data.section && setMessage(data);
    addEventListener("message", hear);
    parent.postMessage("ready", "/");
    return () => removeEventListener("message", hear);
  }, []);

  useEffect(() => {
    const tab = section === "process" || section === "impact" ? section : "project";
    showTab(tab);
    // The page scrolls with the editor, from where that section's text begins.
    function follow(): void {
      const text = section === "write-up" && document.querySelector("#project > :is(.writing, .prose)");
      const start = text ? Math.max(0, text.getBoundingClientRect().top + scrollY - innerHeight / 3) : 0;
      const range = (view: Window): number => view.document.documentElement.scrollHeight - view.innerHeight;
      const isWriting = section === "write-up" || section === tab;
      const fraction = isWriting ? parent.scrollY / Math.max(range(parent), parent.innerHeight) : 0;
      scrollTo(0, start + fraction * (range(window) - start));
    }
    if (parent === window) return;
    requestAnimationFrame(follow);
    const hear = ({ source, data }: MessageEvent): unknown => source === parent && data === "scrolled" && follow();
    addEventListener("message", hear);
    return () => removeEventListener("message", hear);
  }, [section]);

  return (
    <div className="site" {...lookOf(designer)} onClickCapture={stayInFrame}>
      <main className="page wide">
        <ProjectHeader project={project} designer={designer} />
        {project.details && (
          <CaseStudy
            project={project}
            designer={designer}
            details={project.details}
            player={<ProjectPlayer project={project} designer={designer} isPreview />}
            isPreview
          />
        )}
      </main>
    </div>
  );
}

/** No other page of ours may be framed. */
function stayInFrame(event: MouseEvent): void {
  if ((event.target as Element).closest("a[href]:not([target], [href^='#'])")) event.preventDefault();
}
