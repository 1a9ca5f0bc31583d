import { expect } from "playwright/test";
import { Client } from "../../scripts/support/client";
import { publish } from "../support/browser";
import { layeredCourse } from "../support/layered-course";
import { startWatchedSite } from "../support/watched-site";
import { test } from "./support/fixtures";

test("a course is fetched while the visitor reads, and plays from the cache", async ({ tab, engine }) => {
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
    // Under automation WebKit has no disk cache, and empties the one in memory when it likes.
    if (engine === "webkit") return;
    expect(site.asked.filter((path) => !["start.html", "ran"].includes(path))).toEqual(["__stage__"]);
  } finally {
    await site.close();
  }
});
