import type { ServerResponse } from "node:http";
import { PLAYER_FRAME } from "~/stage/plan";

const PROBLEMS = {
  closed: [
    404,
    "This link has closed",
    "The work has been changed or made private, or the link has expired. Reload the project's page, and open the work from there.",
  ],
  missing: [404, "File not found", "There is no such file here."],
  method: [405, "Not supported", "Files here can only be read."],
  serviceWorker: [403, "Not supported", "Courses cannot install service workers."],
  fault: [500, "Something went wrong", "The file could not be sent. Try again in a moment."],
} as const;

const STYLE =
  "font:1.05rem/1.5 system-ui,sans-serif;color:#14171f;background:#fff;max-width:32rem;margin:18vh auto;padding:0 1.5rem";

/** The player covers its frame until it hears from it, which hides the browser's own error page. */
const TELL_PLAYER = `<script>if(name==="${PLAYER_FRAME}")parent.postMessage({stage:"ready"},"*")</script>`;

export function sendProblem(response: ServerResponse, problem: keyof typeof PROBLEMS): void {
  const [status, title, advice] = PROBLEMS[problem];
  const page = `<!doctype html><html lang="en" data-problem="${problem}"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title><body style="${STYLE}"><main><h1>${title}</h1><p>${advice}</p></main>${TELL_PLAYER}`;
  if (problem === "method") response.setHeader("Allow", "GET, HEAD");
  response.writeHead(status, {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Length": Buffer.byteLength(page),
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(page);
}
