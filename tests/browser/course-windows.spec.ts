import { courseOf, expect, play, publish, stageOf, test } from "../support/browser";
import { findApi, OK_PAGE, pageRunning, plainCourse, SHOW_OK, scormManifest } from "../support/packages";
import { zip } from "../support/zip";

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';
const web = (script, more) => zip({ "index.html": pageRunning(script), ...more });
const scorm = (script, more) => zip({ "imsmanifest.xml": scormManifest(), "start.html": pageRunning(script), ...more });
const offerIn = (page) => stageOf(page).getByRole("link", { name: "Continue in its own tab" });

test("a built app loads from the root with no Referer, and each module runs once", async ({ page, designer }) => {
  const files = {
    "index.html":
      '<!doctype html><meta name="referrer" content="no-referrer"><script type="module" src="/app/assets/main.js"></script><p>',
    "assets/main.js": `window.runs = (window.runs ?? 0) + 1;
      const loaded = (element) => new Promise((ok, fail) => Object.assign(element, { onload: ok, onerror: fail }));
      Promise.all([import("./a.js"), import("/app/assets/b.js")]).then(async () => {
        history.replaceState(null, "", "/lesson/2");
        const picture = Object.assign(new Image(), { src: "/app/a.svg" });
        const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/app/assets/a.css" });
        document.body.insertAdjacentHTML("beforeend", '<img src="/a.svg"><a href="/end.html">Finish</a>');
        await Promise.all([picture, document.head.appendChild(link), document.images[0]].map(loaded));
        document.querySelector("a").style.backgroundImage = "url(/b.svg)";
        const data = await (await fetch("/data.json")).json();
        document.querySelector("p").textContent = [runs, document.querySelector("p") instanceof Element, data.word, document.compatMode, document.scripts.length, document.scripts[0].getAttribute("src")];
      });`,
    "assets/a.js": 'import "./main.js";',
    "assets/b.js": 'import "/assets/main.js";',
    "assets/a.css": "p { background: url(/app/c.svg) }",
    "data.json": '{"word":"kettle"}',
    "end.html": `<meta name="referrer" content="no-referrer"><button onclick="location = '/last.html'">Last</button>`,
    "last.html": OK_PAGE,
    ...Object.fromEntries(["a", "b", "c"].map((name) => [`${name}.svg`, PICTURE])),
  };
  const backgrounds = ["b", "c"].map((name) =>
    page.waitForResponse((answer) => answer.url().endsWith(`/${name}.svg`) && answer.ok()),
  );
  const course = await play(page, (await publish(designer, zip(files))).path);
  await expect(course.locator("p")).toHaveText("1,true,kettle,CSS1Compat,1,/app/assets/main.js");
  await Promise.all(backgrounds);
  await course.getByRole("link", { name: "Finish" }).click();
  await course.getByRole("button", { name: "Last" }).click();
  await expect(course.locator("p")).toHaveText("COURSE-OK");
});

test("a plain script writes and imports from the root with no Referer", async ({ page, designer }) => {
  const script = `document.write('<script src="/a.js"><\\/script>'); onload = () => import("/b.js");`;
  const files = {
    "index.html": `<meta name="referrer" content="no-referrer">${pageRunning(script)}`,
    "a.js": `function show() { ${SHOW_OK} }`,
    "b.js": `document.body.append(document.createRange().createContextualFragment('<img src="/a.svg" onload="show()">'));`,
    "a.svg": PICTURE,
  };
  await expect((await play(page, (await publish(designer, zip(files))).path)).locator("p")).toHaveText("COURSE-OK");
});

test("a script's drawings, rules and fonts load from the root with no Referer", async ({ page, designer }) => {
  const script = `document.querySelector("image").setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", "/a.svg");
    document.styleSheets[0].insertRule("p { background: url(/b.svg) }");
    new FontFace("Kettle", "url(/c.woff)").load().catch(() => {});`;
  const start = '<meta name="referrer" content="no-referrer"><style></style><svg><image width="7" height="7"/></svg>';
  const files = { "a.svg": PICTURE, "b.svg": PICTURE, "c.woff": "" };
  const { path } = await publish(designer, zip({ "index.html": start + pageRunning(script), ...files }));
  // The page also fetches these ahead, by their own addresses.
  const asked = Object.keys(files).map((name) =>
    page.waitForRequest((request) => request.url().endsWith(name) && request.resourceType() !== "fetch"),
  );
  await play(page, path);
  for (const request of await Promise.all(asked)) expect(request.url()).toContain("/__stage__/root/");
});

test("a piece of a page that a script loads and runs holds only the course's own scripts", async ({
  page,
  designer,
}) => {
  const script = `fetch("pages/one.html", { headers: { Accept: "text/html, */*; q=0.01" } })
    .then((answer) => answer.text())
    .then((html) => {
      for (const { text } of new DOMParser().parseFromString(html, "text/html").scripts) eval(text);
    });`;
  const { path } = await publish(designer, web(script, { "pages/one.html": `<script>${SHOW_OK}</script>` }));
  await expect((await play(page, path)).locator("p")).toHaveText("COURSE-OK");
});

test("an outside host is sent the origin, and never the path", async ({ page, context, site, designer }) => {
  const sent = [];
  await context.route("http://video.example/**", async (route) => {
    sent.push(await route.request().headerValue("referer"));
    await route.fulfill({ contentType: "text/html", body: "" });
  });
  const frame = (policy) => `<iframe src="http://video.example/${policy}" referrerpolicy="${policy}"></iframe>`;
  const script = `document.querySelector("p").innerHTML = '${frame("no-referrer-when-downgrade")}'`;
  await play(
    page,
    (await publish(designer, zip({ "index.html": pageRunning(script) + frame("unsafe-url") + frame("") }))).path,
  );
  await expect.poll(() => sent).toEqual(Array(3).fill(`${site.contentUrl}/`));
});

test("a search for an LMS ends at the stage, and a test for SharedArrayBuffer is no need for it", async ({
  page,
  designer,
}) => {
  const course = await play(
    page,
    (await publish(designer, web(`${findApi("API")} typeof SharedArrayBuffer; ({ ...window }); ${SHOW_OK}`))).path,
  );
  await expect(course.locator("p")).toHaveText("COURSE-OK");
  await expect(offerIn(page)).toHaveCount(0);
});

test("a course that was only slow to call the API loses its offer of a tab", async ({ page, designer }) => {
  const script = `${findApi("API")} var outermost = window.top; onclick = () => api.LMSInitialize(""); ${SHOW_OK}`;
  const course = await play(page, (await publish(designer, scorm(script))).path);
  await expect(offerIn(page)).toBeVisible();
  await course.locator("p").click();
  await expect(offerIn(page)).toBeHidden();
});

const NEEDS = {
  "the top window": scorm(`top.API.LMSInitialize(""); ${SHOW_OK}`),
  "the top window, climbing until it is there": web(
    `var w = window; while (!w.API && w !== top) w = w.parent; ${SHOW_OK}`,
  ),
  "the top window, and hides its error": scorm(`try { window.top.API.LMSInitialize(""); ${SHOW_OK} } catch {}`),
  "the top window, and hides the error of its climb": scorm(
    `try { var w = window; while (w !== w.top) w = w.parent; w.API.LMSInitialize(""); ${SHOW_OK} } catch {}`,
  ),
  "a microphone": web(
    `navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {}); if (self.parent === top) { ${SHOW_OK} }`,
  ),
  "shared memory": web(`new SharedArrayBuffer(8); ${SHOW_OK}`),
  "isolation, by asking": web(`if (crossOriginIsolated) { ${SHOW_OK} }`),
  "threads, by its files": web(`if (typeof SharedArrayBuffer === "function") { ${SHOW_OK} }`, {
    "a.wasm": "",
    "a.worker.js": "",
  }),
};

for (const [need, course] of Object.entries(NEEDS)) {
  test(`a course that needs ${need} is offered its own tab`, async ({ page, context, designer, problems }) => {
    await play(page, (await publish(designer, course)).path);
    expect(await page.locator(".player iframe").getAttribute("allow")).not.toMatch(/microphone|camera/);
    const [tab] = await Promise.all([context.waitForEvent("page"), offerIn(page).click()]);
    await expect(tab.frameLocator("iframe").locator("p")).toHaveText("COURSE-OK");
    await expect(page.getByRole("button", { name: "Play course" })).toBeVisible();
    problems.splice(0);
  });
}

test("a course that asks about isolation only to open a link is offered nothing", async ({ page, designer }) => {
  const script = `onclick = () => { self.crossOriginIsolated; open("about:blank"); setTimeout(() => { ${SHOW_OK} }, 200); };`;
  const text = (await play(page, (await publish(designer, web(script))).path)).locator("p");
  await text.click();
  await expect(text).toHaveText("COURSE-OK");
  await expect(offerIn(page)).toHaveCount(0);
});

for (const exit of ["window.close()", "top.close()", "parent.close()"]) {
  test(`${exit} shows the ending`, async ({ page, designer }) => {
    const course = await play(
      page,
      (await publish(designer, zip({ "index.html": `<button onclick="${exit}">Exit</button>` }))).path,
    );
    await course.getByRole("button").click();
    await expect(stageOf(page).getByRole("heading", { name: "The course has ended" })).toBeVisible();
  });
}

test("a script that closes the top window shows the ending, whatever it calls its variables", async ({
  page,
  designer,
}) => {
  const script = `function shut(top) { top.close(); }
    function leave() { var self = {}; top.window.close(); }
    onclick = () => { shut({ close() { ${SHOW_OK} } }); onclick = leave; };`;
  const text = (await play(page, (await publish(designer, web(script))).path)).locator("p");
  await text.click();
  await expect(text).toHaveText("COURSE-OK");
  await text.click();
  await expect(stageOf(page).getByRole("heading", { name: "The course has ended" })).toBeVisible();
});

test("sound stops behind the Process tab, and goes on afterwards", async ({ page, designer }) => {
  const script = `const header = "RIFF\\x24\\xfa\\0\\0WAVEfmt \\x10\\0\\0\\0\\x01\\0\\x01\\0\\x40\\x1f\\0\\0\\x40\\x1f\\0\\0\\x01\\0\\x08\\0data\\0\\xfa\\0\\0";
    window.voice = Object.assign(new Audio("data:audio/wav;base64," + btoa(header + "\\x80".repeat(64000))), { loop: true });
    const inner = Object.assign(document.createElement("iframe"), { srcdoc: "<audio loop src='" + voice.src + "'></audio>" });
    window.aside = () => inner.contentDocument.querySelector("audio");
    inner.onload = () => { ${SHOW_OK} };
    onclick = () => { voice.play(); aside().play(); window.music = new AudioContext(); };
    document.body.append(inner);`;
  await play(page, (await publish(designer, web(script), { process_details: "<p>How it was made.</p>" })).path);
  const text = courseOf(page).locator("p");
  const state = () => text.evaluate(() => [window.voice.paused, window.aside().paused, window.music.state]);
  await expect(text).toHaveText("COURSE-OK");
  await text.click();
  await expect.poll(state).toEqual([false, false, "running"]);
  await page.getByRole("tab", { name: "Process" }).click();
  await expect.poll(state).toEqual([true, true, "suspended"]);
  await page.getByRole("tab", { name: "Project" }).click();
  await expect.poll(state).toEqual([false, false, "running"]);
});

test("a closed link says so in the player", async ({ page, designer }) => {
  const { id, path } = await publish(designer, plainCourse());
  await page.goto(path);
  await designer.put(`/api/projects/${id}`, { visibility: "draft" });
  await page.getByRole("button", { name: "Play course" }).click();
  await stageOf(page).getByRole("heading", { name: "This link has closed" }).click();
});
