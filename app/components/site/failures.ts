import { isRouteErrorResponse } from "@remix-run/react";
import type { Failure } from "~/ui/form-state";

const UNEXPECTED = "An unexpected error occurred.";

/** By a form's path and intent. The second wording is for when the server gave no status. */
const SENDING: [RegExp, string, string?][] = [
  [/^\/login/, "Login failed with status: {status}", "An unexpected error occurred during login."],
  [/^\/account\/? /, "Failed to update profile: {status}", `Failed to update profile. ${UNEXPECTED}`],
  [/^\/account\/settings password/, "Failed to change password: {status}", `Failed to change password. ${UNEXPECTED}`],
  [/^\/account\/resume delete/, "Failed to delete resume: {status}"],
  [/^\/account\/resume/, "Failed to upload resume: {status}"],
  [/^\/project\/create|^\/account\/projects/, "Failed to create project: {status}"],
  [/^\/project\/edit\/|^\/admin\/projects mark/, "Failed to update project: {status}"],
  [/^\/project\/delete\/|^\/admin\/projects delete/, "Failed to delete project: {status}"],
  [/^\/admin\/users\S* edit/, "Failed to update user. Please try again."],
  [/^\/admin\/users\S* delete/, "Failed to delete user. Please try again."],
  [/^\/admin\/content mark|^\/account\/inbox mark/, "Failed to update read status. Please try again."],
  [/^\/admin\/content delete/, "Failed to delete submission. Please try again."],
  [/^\/admin\/backups start/, "Failed to start a backup. Please try again."],
  [/^\/admin\/backups delete/, "Failed to delete the backup. Please try again."],
  [/^\/account\/domain check/, "Failed to check the domain. Please try again."],
  [/^\/(contact|message\/|s\/[^/]+\/message)/, "Failed to send your message. Please try again."],
  [
    /^\/((project|work|portfolio\/[^/]+)\/[^/]+ |forgot-password|admin\/settings test-email)/,
    "Failed to send that. Please try again.",
  ],
];

/** By a page's path. */
const LOADING: [RegExp, string][] = [
  [/^\/search/, "Failed to load search results. Please try again."],
  [/^\/account\/projects|^\/admin\/projects/, "Failed to load projects."],
  [/^\/account\/?$|^\/(portfolio|dashboard|user)\//, "Failed to fetch profile data: {status}"],
  [/^\/project\/(?!create)/, "Failed to fetch project details: {status}"],
  [/^\/admin\/users\/./, "Failed to load user details. Please try again."],
  [/^\/admin\/users/, "Failed to load users. Please try again."],
  [/^\/admin\/content/, "Failed to load content. Please try again."],
];

/** What to tell someone whose form could not be sent or saved. */
export function sendFailure(error: unknown, pathname: string, intent: unknown): Failure {
  const status = isRouteErrorResponse(error) ? error.status : undefined;
  if (status === 401) {
    const cause = pathname.startsWith("/wizard")
      ? "Error: User data not available. Please ensure you are logged in."
      : "User not authenticated. Please login.";
    return { heading: "Your session has ended", cause: `${cause} Then send this again.`, needsLogin: true };
  }
  const [, wording = "Failed to save. Please try again.", otherwise] =
    SENDING.find(([pattern]) => pattern.test(`${pathname} ${intent ?? ""}`)) ?? [];
  return { heading: (!status && otherwise) || withStatus(wording, status), cause: causeOf(error), needsLogin: false };
}

/** What to tell someone whose page could not be loaded. */
export function loadFailure(error: unknown, pathname: string): string {
  const [, wording = "Failed to load this page. Please try again."] =
    LOADING.find(([pattern]) => pattern.test(pathname)) ?? [];
  return withStatus(wording, isRouteErrorResponse(error) ? error.status : undefined);
}

export function causeOf(error: unknown): string {
  // This is how fetch reports any failure of the network.
  if (error instanceof TypeError && /fetch|network|load failed/i.test(error.message))
    return "The site cannot be reached. Check your connection.";
  if (!isRouteErrorResponse(error) || error.status >= 500) return "The server had a problem, which may soon pass.";
  const { title = "The server did not accept it", advice }: { title?: string; advice?: string } = Object(error.data);
  const gone = error.status === 404 ? "It may have been deleted since you opened this page." : "";
  return `${title.replace(/\.?$/, ".")} ${advice ?? gone}`.trim();
}

function withStatus(wording: string, status: number | undefined): string {
  return wording.replace(": {status}", status ? `: ${status}` : ".");
}
