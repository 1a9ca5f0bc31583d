import { expect, test } from "vitest";
import { courseOfProject } from "~/domain/projects/course.server";
import { h5pFiles, OK_PAGE, within } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";
import { zip } from "../support/zip";

siteForEachTest();

async function findings(files) {
  const { owner, id } = await publish({ course: zip(files) });
  const found = (await courseOfProject(owner, id)).checkUp.findings;
  return Object.fromEntries(found.map(({ kind, items }) => [kind, items]));
}

/** PHP, which writes most of these, escapes every slash. */
const json = (value) => JSON.stringify(value).replaceAll("/", "\\/");
const h5p = (content) => h5pFiles({ "content/content.json": json(content) });
const withFile = (name, text) => ({ "index.html": OK_PAGE, [name]: text });
const VIDEO = { video: { files: [{ path: "https://video.example/watch?v=1" }] } };

test.each([
  ["an H5P video", h5p(VIDEO)],
  ["a video deep in H5P", h5p({ content: [{ type: { params: { linkedContent: [VIDEO] } } }] })],
  ["a page that H5P embeds", h5p({ source: "https://video.example/embed" })],
  ["a picture in H5P's text", h5p({ text: '<p><img src="//video.example/a"></p>' })],
  ["H5P inside a page's own player", { "index.html": OK_PAGE, ...within("workspace/", h5p(VIDEO)) }],
  ["settings in JSON", withFile("publishSettings.js", json({ reportTo: "https://key@video.example/1" }))],
  ["settings in script", withFile("js/config.js", "var config = {\n  serverUrl: 'http://video.example' };")],
  ["settings in XML", withFile("data/settings.xml", "<a><stream>https://video.example/live</stream></a>")],
])("the check-up names the host of %s", async (_what, files) => {
  expect(await findings(files)).toEqual({ outside: ["video.example"] });
});

test("an H5P video on http:// is a problem", async () => {
  expect(await findings(h5p({ path: "http://video.example/a.mp4" }))).toEqual({ insecure: ["http://video.example"] });
});

const AWAY = "https://away.example/a";

test.each([
  [
    "H5P's credits and links",
    h5p({
      file: { path: "images/a.png", copyright: { source: `${AWAY}.png` } },
      metadata: { source: AWAY },
      text: `<a href="${AWAY}">More</a>`,
      linkWidget: { url: AWAY },
    }),
  ],
  ["an H5P library's own settings", h5pFiles({ "H5P.Kettle-1.0/config.js": `var cdn = "${AWAY}"` })],
  [
    "names and links",
    withFile("config.json", json({ $schema: AWAY, _activityID: AWAY, helpUrl: AWAY, homePage: AWAY })),
  ],
  ["a service that is switched off", withFile("config.json", json({ _xapi: { _isEnabled: false, _endpoint: AWAY } }))],
  ["comments", withFile("tc-config.js", `// url = "${AWAY}"\n/* url = "${AWAY}" */\nCOURSE_ID = "${AWAY}";`)],
  ["namespaces and credits", withFile("config.xml", `<a xmlns:x="${AWAY}"><author-url>${AWAY}</author-url></a>`)],
])("%s load nothing", async (_what, files) => {
  expect(await findings(files)).toEqual({});
});

const easygenerator = (publishMode, settings) => ({
  ...withFile("publishSettings.js", json({ publishMode, authServiceUrl: "https://auth.vendor.example" })),
  "settings.js": json(settings),
});
const tracking = (enabled) => ({ resultsTracking: { enabled } });

test.each([
  ["an Easygenerator export that tracks results", easygenerator("Publish", tracking(true))],
  [
    "an older one that only saves progress",
    easygenerator("Publish", { results: tracking(false), general: { saveProgressCrossDevice: { enabled: true } } }),
  ],
  ["a refresh", { "index.html": '<meta http-equiv="refresh" content="0;url=https://auth.vendor.example/">' }],
  ["a script", { "index.html": '<script>location.href = "https://auth.vendor.example/login?next=7"</script>' }],
  ["a frame", { "index.html": '<iframe src="//auth.vendor.example/sign-in"></iframe>' }],
  ["a form", { "index.html": '<form action="https://auth.vendor.example/"><input type="password"></form>' }],
])("%s opens on its vendor's login", async (_what, files) => {
  expect((await findings(files)).login).toEqual(["auth.vendor.example"]);
});

test.each([
  ["an Easygenerator export for an LMS", easygenerator("Lms2004", tracking(true))],
  ["one that tracks nothing", easygenerator("Publish", { results: tracking(false) })],
  ["a link to a login", { "index.html": `${OK_PAGE}<a href="https://vendor.example/login">Sign in</a>` }],
  ["a simulation of a login", { "index.html": '<form action="next.html"><input type="password"></form>' }],
  ["a framed video about authors", { "index.html": '<iframe src="https://video.example/authors?t=login"></iframe>' }],
])("%s does not", async (_what, files) => {
  expect(await findings(files)).not.toHaveProperty("login");
});
