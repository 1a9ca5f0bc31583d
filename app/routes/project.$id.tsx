import type { HeadersFunction } from "@remix-run/node";
import { forVisitors } from "~/http/audience.server";
import { projectPage, unlockProject } from "~/http/project-page.server";

export const loader = forVisitors((context) => projectPage(context, context.param("id")));

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const action = forVisitors((context) => unlockProject(context, context.param("id")));

export { clientAction, meta, ProjectPage as default } from "~/components/projects/project-page";
