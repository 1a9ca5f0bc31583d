import type { Device, PrefetchFile } from "~/domain/courses/prefetch/list";
import { putInCache } from "./caching";
import type { PrefetchMessage, PrefetchPlan } from "./plan";

/** Such a file takes longer to ask for than to send, so it has a lane of its own and leaves the link no idle time. */
const LIGHT_BYTES = 30_000;

const { files, pageAccept }: PrefetchPlan = JSON.parse(document.getElementById("plan")?.textContent ?? "");
let isStopped = false;

addEventListener("message", ({ source, data }) => (isStopped ||= source === parent && data?.prefetch === "stop"));
addEventListener("load", async () => {
  await fetchInOrder(files.filter(({ device }) => !device || device === thisDevice()));
  parent.postMessage({ prefetch: "done" } satisfies PrefetchMessage, "*");
});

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
      await putInCache(file, pageAccept).catch(() => (isStopped = true));
}
