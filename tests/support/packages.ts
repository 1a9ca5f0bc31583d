import { zip } from "./zip";

export const SHOW_OK = "document.querySelector('p').textContent = 'COURSE-' + 'OK';";
export const WRONG = "<!doctype html><title>Decoy</title><p>WRONG-PAGE";

export const pageLoading = (src) =>
  `<!doctype html><meta charset="utf-8"><title>Ladder safety</title><p>loading</p><script src="${src}"></script>`;
export const pageRunning = (script) =>
  `<!doctype html><meta charset="utf-8"><title>Ladder safety</title><p>loading</p><script>${script}</script>`;

export const OK_PAGE = pageRunning(SHOW_OK);
export const plainCourse = (more = {}) => zip({ "index.html": pageLoading("a.js"), "a.js": SHOW_OK, ...more });

export const findApi = (name) =>
  `var w = window; while (!w.${name} && w.parent !== w) w = w.parent; var api = w.${name};`;

export function scormManifest({
  version = "1.2",
  items = '<item identifier="i" identifierref="r"><title>Start</title></item>',
  resources = '<resource identifier="r" type="webcontent" adlcp:scormtype="sco" href="start.html"/>',
  title = "Working at height",
  organization = "org",
} = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="m" xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>${version}</schemaversion></metadata>
  <organizations default="${organization}"><organization identifier="org"><title>${title}</title>${items}</organization></organizations>
  <resources>${resources}</resources>
</manifest>`;
}

/** A SCORM package with a page for each name, which is also the part's id and title. */
export const courseOfParts = (names) =>
  zip({
    "imsmanifest.xml": scormManifest({
      items: names
        .map((name, n) => `<item identifier="${name}" identifierref="r${n}"><title>${name}</title></item>`)
        .join(""),
      resources: names.map((_, n) => `<resource identifier="r${n}" type="webcontent" href="${n}.html"/>`).join(""),
    }),
    ...Object.fromEntries(
      names.map((name, n) => [`${n}.html`, `<!doctype html><title>${name}</title><p>Part ${name}</p>`]),
    ),
  });

export const storylineFiles = (more = {}) => ({
  "story.html": pageLoading("story_content/user.js"),
  "story_content/user.js": SHOW_OK,
  "analytics-frame.html": WRONG,
  "meta.xml":
    '\uFEFF<?xml version="1.0"?><meta><project title="Safe lifting"><author name="A. Author" email=""/></project></meta>',
  "html5/data/js/5abc.js": `window.globalProvideData('slide', '{"title":"One","width":720,"height":540}')`,
  ...more,
});

export const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [folder + name, data]));

export const FRAMESET = {
  "trivantis.js": "",
  "a001index.html":
    '<title>Frames</title><frameset rows="0,*"><frame name="manager" src="manager.html"><frame name="content" src="about:blank"></frameset>',
  "manager.html":
    "<script>onload = () => setTimeout(() => { parent.frames.content.location = 'first.html'; }, 100)</script>",
  "first.html": OK_PAGE,
};

export const tincan = (launch = "index.html") =>
  `<tincan><activities><activity id="https://example.com/a"><name>Kettles</name><launch>${launch}</launch></activity></activities></tincan>`;

export const cmi5 = (...units) =>
  `<courseStructure><course id="https://example.com/c"><title><langstring>Kettles</langstring></title></course>${units
    .map(
      (rules, n) =>
        `<au id="https://example.com/au${n}" ${rules}><title><langstring>Unit ${n + 1}</langstring></title><url>index.html?a=1&amp;b=2</url></au>`,
    )
    .join("")}</courseStructure>`;

/** An H5P package with a library of our own: one question, which remembers that it was answered. */
export function h5pFiles(more = {}) {
  const library = { machineName: "H5P.Kettle", majorVersion: 1, minorVersion: 0 };
  return {
    "h5p.json": JSON.stringify({ title: "Kettle quiz", mainLibrary: "H5P.Kettle", preloadedDependencies: [library] }),
    "content/content.json": '{"question":"Is it hot?"}',
    "H5P.Kettle-1.0/library.json": JSON.stringify({ ...library, preloadedJs: [{ path: "kettle.js" }] }),
    "H5P.Kettle-1.0/kettle.js": `H5P.Kettle = function (params, id, extras) {
      H5P.EventDispatcher.call(this);
      let state = extras.previousState;
      this.getCurrentState = () => state;
      this.attach = (box) => box.append(H5P.jQuery("<button>").text(state ? "Answered before" : "Yes").click(() => {
        state = { answered: true };
        const event = this.createXAPIEventTemplate("answered");
        event.data.statement.object.definition.description = { en: params.question };
        event.setScoredResult(1, 1, this, true, true);
        event.data.statement.result.response = "Yes";
        this.trigger(event);
      }));
    };
    H5P.Kettle.prototype = Object.create(H5P.EventDispatcher.prototype);`,
    ...more,
  };
}
