import { truncate } from "~/platform/format";
import type { MemberViewer } from "../accounts/viewer";
import { lacksAltText } from "../projects/artefacts/views";
import { hasImpact } from "../projects/impact";
import { editProjectPath, type ProjectDetails } from "../projects/views";
import { viewProject } from "../projects/views.server";
import { dashboardPath, type Portfolio } from "./views";

export interface Task {
  text: string;
  to: string;
  isDone: boolean;
}

const PROJECT_PARTS: [string, (details: ProjectDetails) => unknown][] = [
  ["a description", ({ description }) => description],
  ["your role", ({ role }) => role],
  ["a course or an artefact", ({ course, artefacts }) => course || artefacts.length > 0],
  ["the process", ({ process, phases }) => process || Object.keys(phases).length > 0],
  ["the impact", ({ impact }) => hasImpact(impact)],
  ["alt text for its pictures", ({ artefacts }) => !artefacts.some(lacksAltText)],
];
const PROJECTS_CHECKED = 6;

/** What a hiring manager would look for, with whether the portfolio has it. */
export function checklistFor(viewer: MemberViewer, portfolio: Portfolio): Task[] {
  const task = (text: string, to: string, has: unknown): Task => ({ text, to, isDone: Boolean(has) });
  const projectTasks = portfolio.projects.slice(0, PROJECTS_CHECKED).map((project) => {
    const { details } = viewProject(viewer, project.id);
    const missing = PROJECT_PARTS.filter(([, has]) => details && !has(details)).map(([name]) => name);
    const text =
      missing.length > 0
        ? `“${truncate(project.title, 50)}” needs ${new Intl.ListFormat("en-GB").format(missing)}`
        : `Finish “${project.title}”`;
    return task(text, editProjectPath(project), missing.length === 0);
  });
  return [
    task("Give your name and professional title", "/account", portfolio.title),
    task("Add a photo", "/account", portfolio.avatar),
    task("Write a short bio", "/account", portfolio.bio),
    task("Write a pitch for the top of your portfolio", `${dashboardPath(portfolio)}#look`, portfolio.pitch),
    task("Link to LinkedIn or a website", "/account", portfolio.linkedin || portfolio.website),
    task("Upload your resume", "/account/resume", portfolio.resume),
    task("Publish a project", "/project/create", portfolio.projects.length > 0),
    ...projectTasks,
  ];
}
