import type { Device, PrefetchFile } from "~/domain/courses/prefetch/list";
import type { PrefetchMessage, PrefetchPlan } from "./plan";

/** Such a file takes longer to ask for than to send, so it has a lane of its own and leaves the link no idle time. */
const LIGHT_BYTES = 30_000;
/** A lighter page comes in about one round trip, which is not worth a frame. */
const HEAVY_PAGE_BYTES = 16_000;
const STYLE_ACCEPT = "text/css,*/*;q=0.1";

const { files, pageAccept }: PrefetchPlan = JSON.parse(document.getElementById("plan")?.textContent ?? "");
/** Chromium caches a frame's page apart from all else, and is also the one browser that can frame it with nothing loaded. */
const framesPages = "csp" in HTMLIFrameElement.prototype;
let isStopped = false;

addEventListener("message", ({ source, data }) => (isStopped ||= source === parent && data?.prefetch === "stop"));
addEventListener("load", async () => {
  await fetchInOrder(files.filter(isOfUse));
  parent.postMessage({ prefetch: "done" } satisfies PrefetchMessage, "*");
});

function isOfUse({ device, as, bytes }: PrefetchFile): boolean {
  return (!device || device === thisDevice()) && !(as === "page" && framesPages && bytes < HEAVY_PAGE_BYTES);
}

/** As Storyline tells them apart. An iPad says that it is a Mac. */
function thisDevice(): Device {
  const { userAgent, maxTouchPoints } = navigator;
  return /Mobi|Android|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1)
    ? "mobile"
    : "desktop";
}

/** Two files at a time in each lane. When Play is pressed there is little to wait for, and connections are free. */
async function fetchInOrder(wanted: PrefetchFile[]): Promise<void> {
  const light = wanted.filter(({ bytes }) => bytes <= LIGHT_BYTES);
  const heavy = wanted.filter(({ bytes }) => bytes > LIGHT_BYTES);
  await Promise.all([drain(light), drain(light), drain(heavy, light), drain(heavy, light)]);
}

async function drain(...lanes: PrefetchFile[][]): Promise<void> {
  for (const lane of lanes)
    for (let file = lane.shift(); file && !isStopped; file = lane.shift())
      await (file.as === "page" && framesPages ? frameInert(file) : fetchWhole(file)).catch(() => (isStopped = true));
}

async function fetchWhole({ url, as }: PrefetchFile): Promise<void> {
  const accept = as === "page" ? pageAccept : as === "style" ? STYLE_ACCEPT : "*/*";
  const answer = await fetch(url, { headers: { Accept: accept } });
  if (!answer.ok) throw new Error("The course has closed.");
  for (const reader = answer.body?.getReader(); reader && !(await reader.read()).done; );
}

/** The sandbox lets no script run and no refresh happen, and the policy lets the page load nothing. */
function frameInert({ url }: PrefetchFile): Promise<void> {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-same-origin");
  frame.setAttribute("csp", "default-src 'none'");
  frame.src = url;
  return new Promise((done) => document.body.appendChild(frame).addEventListener("load", () => done(frame.remove())));
}
