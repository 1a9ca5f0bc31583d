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
