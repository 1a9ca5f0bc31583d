import { expect } from "playwright/test";
import { PERMISSIONS, SANDBOX } from "../../app/components/artefacts/frame-rights";
import { PLAYER_FRAME } from "../../app/stage/plan";

// These stand where the app's player does, so that a test of an adapter needs none of the tour's screens.

/** Frames a stage in one of the app's pages. `query` is `apart` or `stop=ID`. Returns the course's own frame. */
export async function frameStage(page, site, stageUrl, query = "apart") {
  await page.goto(`${site.url}/login`);
  await page.locator("html[data-scripted]").waitFor({ state: "attached" });
  await page.evaluate(
    (attributes) => {
      window.heard = [];
      addEventListener("message", ({ data }) => window.heard.push(data));
      const frame = document.createElement("iframe");
      for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
      Object.assign(frame.style, { position: "fixed", inset: 0, width: "100%", height: "100%", zIndex: 99, border: 0 });
      document.documentElement.append(frame);
    },
    { src: `${stageUrl}?${query}`, name: PLAYER_FRAME, sandbox: SANDBOX, allow: `${PERMISSIONS}; unload *` },
  );
  return page.frameLocator(`iframe[name=${PLAYER_FRAME}]`).frameLocator("iframe");
}

async function hear(page, stage) {
  const found = await page.waitForFunction((kind) => window.heard.find((one) => one.stage === kind), stage, {
    timeout: 70_000,
  });
  return found.jsonValue();
}

/** Asks the stage where the course is. Returns `{ place, snapshot }`. */
export async function markPlace(page) {
  await page.evaluate((name) => {
    window.heard = [];
    document.querySelector(`iframe[name=${name}]`).contentWindow.postMessage({ stage: "mark" }, "*");
  }, PLAYER_FRAME);
  return hear(page, "marked");
}

/** Adds a stop at a place's id, or at what `markPlace` gave. */
export async function addStop(designer, { id, stageUrl }, where, fields = {}) {
  const place =
    typeof where === "string"
      ? { place: where }
      : {
          place: "@marked",
          marked_id: where.place?.id,
          marked_title: where.place?.title,
          marked_snapshot: where.snapshot,
          marked_in: /play\.(\w+)/.exec(stageUrl)[1],
        };
  const added = await designer.post(`/api/projects/${id}/stops`, { title: "A stop", ...place, ...fields });
  expect(added.json.error).toBeUndefined();
  return added.json.stop;
}

/** Returns the course's frame, and how the stage says that it went: `exact`, `near` or `none`. */
export async function openStop(page, site, { stageUrl }, stop) {
  const course = await frameStage(page, site, stageUrl, `stop=${stop.id}`);
  return { course, arrival: (await hear(page, "arrived")).arrival };
}
