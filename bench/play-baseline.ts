import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { freePorts, type Site } from "../scripts/support/site";
import { startNginx } from "./nginx";
import type { SlowLink } from "./slow-link";

/** The frame in which the stage played a course. */
interface CourseFrame {
  src: string;
  width: number;
  height: number;
}

const GZIP = "gzip on; gzip_comp_level 6; gzip_types text/css application/javascript application/json image/svg+xml;";
/** As much of a record store as xAPI and cmi5 courses need to start. */
const RECORD_STORE = `
  location = /token { return 200 '{"auth-token":"bench"}'; }
  location /lrs/ {
    default_type application/json;
    if ($arg_stateId = LMS.LaunchData) { return 200 '{"launchMode":"Normal","moveOn":"NotApplicable","contextTemplate":{}}'; }
    if ($request_method = GET) { return 404; }
    return 204;
  }`;
const SCORM_API = `
  const answer = (name, key) => (/Error/.test(name) || /_count/.test(key) ? "0" : /GetValue/.test(name) ? "" : "true");
  window.API = window.API_1484_11 = new Proxy({}, { get: (_, name) => (key) => answer(String(name), key) });`;

/** Serves the same files through the link, with a page whose Play button puts them in a frame of the same size. */
export async function serveWithNginx(
  site: Site,
  link: SlowLink,
  { src, width, height }: CourseFrame,
): Promise<{ url: string; stop(): void }> {
  const [, packageId, page] = /\/play\.(\w+)[^/]+(.*)/.exec(src) ?? [];
  if (!packageId || !page) throw new Error("The course does not play without a player of the site's.");
  const [port = 0] = await freePorts(1);
  const launch = new URL(page, `http://127.0.0.1:${port}`);
  for (const [name, path] of Object.entries({ endpoint: "/lrs/", fetch: "/token" }))
    if (launch.searchParams.has(name)) launch.searchParams.set(name, launch.origin + path);
  launch.search = launch.search.replaceAll("+", "%20");

  const frame = `<iframe src="${launch}" width="${width}" height="${height}" allow="autoplay"></iframe>`;
  const player = `<!doctype html><link rel="icon" href="data:,"><button class="play">Play</button><script>${SCORM_API}
    document.querySelector("button").onclick = () => (document.body.innerHTML = ${JSON.stringify(frame)})</script>`;
  const files = filesIn(join(site.uploadsDir, "packages", packageId, "files"));
  const { origin, stop } = await startNginx({ ...files, "bench-play.html": Buffer.from(player) }, GZIP + RECORD_STORE);
  await link.relay(port, Number(new URL(origin).port));
  return { url: `${launch.origin}/bench-play.html`, stop };
}

function filesIn(folder: string): Record<string, Buffer> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}
