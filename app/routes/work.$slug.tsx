import type { HeadersFunction } from "@remix-run/node";
import { projectIdOnDomain } from "~/domain/projects/slugs.server";
import { forVisitors, type RequestContext } from "~/http/audience.server";
import { projectPage, unlockProject } from "~/http/project-page.server";

/** A project's readable address on its member's own domain. */
const idOf = ({ viewer, param }: RequestContext): string => projectIdOnDomain(viewer, param("slug"));

export const loader = forVisitors((context) => projectPage(context, idOf(context)));

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const action = forVisitors((context) => unlockProject(context, idOf(context)));

export { clientAction, meta, ProjectPage as default } from "~/components/projects/project-page";
