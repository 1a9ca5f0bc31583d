import { expect } from "playwright/test";
import { Client } from "../../scripts/support/client";
import { publish } from "../support/browser";
import { layeredCourse } from "../support/layered-course";
import { startWatchedSite } from "../support/watched-site";
import { test } from "./support/fixtures";

test("Play asks for no file that was fetched while the visitor read", async ({ tab }) => {
  const site = await startWatchedSite();
  try {
    const { path } = await publish(await Client.member(site), layeredCourse());
    const release = site.hold(/second\.js/);
    await tab.open(site.url + path);
    await tab.page.evaluate(
      "void addEventListener('message', ({ data }) => (document.body.dataset.heard = data.prefetch))",
    );
    release();
    await tab.page.waitFor("[data-heard=done]");
    expect(site.asked.splice(0)).toContain("second.js");
    await tab.page.click("button.play");
    await tab.page.frame(".player iframe").frame("iframe").waitFor("p", "COURSE-OK");
    await expect.poll(() => site.asked).toEqual(["__stage__", "ran"]);
  } finally {
    await site.close();
  }
});
