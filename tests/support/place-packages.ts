import { deflateSync } from "node:zlib";
import { cmi5, findApi, h5pFiles, scormManifest, tincan } from "./packages";

// Each has as much of its tool's files and player as the reader and the adapter use.

export const html = (title, body) => `<!doctype html><meta charset="utf-8"><title>${title}</title>${body}`;

const ISPRING_SLIDES = [
  { I: "256", t: "Welcome" },
  { I: "300", t: "", x: "Check the\r\nfeet" },
  { I: "258", t: "Climbing" },
];

const ISPRING_PLAYER = `(window.PresentationPlayer ||= {}).start = (info, box, view, onInit) => {
  let [index, step] = [-1, 0];
  const show = (slide, at) => {
    [index, step] = [slide, at];
    localStorage.slide = slide;
    document.querySelector("h1").textContent = "Slide " + (slide + 1) + " step " + at;
  };
  document.querySelector("#next").onclick = () => show(index + 1, 0);
  document.querySelector("#step").onclick = () => show(index, step + 1);
  const controller = { start: (slide) => show(slide, 0), resume: (slide) => show(slide, 0) };
  const playback = {
    currentSlideIndex: () => index,
    currentSlide: () => ({ isLoaded: () => true, type: () => "slide" }),
    gotoSlide: controller.start,
    gotoTimestamp: show,
    clock: () => ({ timestamp: () => ({ stepIndex: () => step, timeOffset: () => 0 }) }),
  };
  const skin = (event) => event.action() === "resumePlayback" && document.body.append("Resume?");
  const handlers = [[0, skin]];
  onInit({
    view: () => ({ playbackController: () => playback }),
    startupEvent: () => ({ addHandler: (handler, self, priority) => handlers.push([priority, handler]) }),
  });
  const startup = {
    action: () => (localStorage.slide ? "resumePlayback" : "gotoSlide"),
    slideIndex: () => Number(localStorage.slide ?? 0),
    startupController: () => controller,
  };
  for (const [, handler] of handlers.sort((a, b) => a[0] - b[0])) handler(startup);
  if (startup.action() === "gotoSlide") controller.start(0);
};`;

export const iSpringFiles = (slides = ISPRING_SLIDES) => ({
  "data/player.js": ISPRING_PLAYER,
  "index.html": html(
    "Ladders",
    `<h1></h1><button id="next">Next</button><button id="step">Step</button><script src="data/player.js"></script><script>
    var presInfo = "${deflateSync(JSON.stringify({ s: slides })).toString("base64")}";
    PresentationPlayer.start(presInfo, "content", "playerView", function () {});</script>`,
  ),
});

const CAPTIVATE_SLIDES = `const $ = (query) => document.querySelector(query);
  let index = 0;
  const variables = { score: 0 };
  const show = (slide) => { index = slide; $("#words").textContent = "Slide " + (slide + 1) + " score " + variables.score; };
  $("#next").onclick = () => { variables.score++; show(index + 1); };
  window.cp = { model: { data: { project_main: { slides: "Slide7,Slide30,Slide12" } } } };
  window.cpAPIInterface = { getCurrentSlideIndex: () => index + 1, getCurrentFrame() {} };`;

export const CLASSIC_CAPTIVATE = `${CAPTIVATE_SLIDES}
  cp.vm = { varInfos: [{ name: "score", systemDefined: false }] };
  cp.movie = { play: ($("#playImage").onclick = () => { $("#playImage").hidden = true; show(0); }) };
  cpAPIInterface.getVariableValue = (name) => variables[name];
  cpAPIInterface.setVariableValue = (name, value) => name === "cpCmndGotoSlideAndResume" ? show(value) : (variables[name] = value);`;

export const NEW_CAPTIVATE = `${CAPTIVATE_SLIDES}
  $("#playImage").remove();
  show(0);
  window.cpACAPInterface = { navigateToItem: (id) => show(cp.model.data.project_main.slides.split(",").indexOf(id)) };`;

export function captivateFiles(player = CLASSIC_CAPTIVATE) {
  const slide = (id, instance, more) => ({ id, instance, roles: { slide: {}, ...more } });
  const contentStructure = [
    { id: "si1", instance: "Button_1", roles: {} },
    slide("Slide7", "Welcome"),
    slide("Slide30", "", { question: { text: "Is it safe?\r" } }),
    slide("Slide12", ""),
  ];
  return {
    "project.txt": JSON.stringify({ metadata: { generator: "Captivate" }, contentStructure }),
    "assets/js/CPM.js": player,
    "index.html": html(
      "Ladders",
      `<button id="playImage">Play</button><div id="div_Slide"><h1 id="words" class="cp-frameset">Loading</h1></div>
      <button id="next">Next</button><script src="assets/js/CPM.js"></script>`,
    ),
  };
}

function h5pOf(name, content, members) {
  const library = { machineName: `H5P.${name}`, majorVersion: 1, minorVersion: 0 };
  return h5pFiles({
    "h5p.json": JSON.stringify({ title: name, mainLibrary: `H5P.${name}`, preloadedDependencies: [library] }),
    "content/content.json": JSON.stringify(content),
    [`H5P.${name}-1.0/library.json`]: JSON.stringify({ ...library, preloadedJs: [{ path: "main.js" }] }),
    [`H5P.${name}-1.0/main.js`]: `H5P.${name} = function (params, id, extras) {
      H5P.EventDispatcher.call(this);
      const [heading, next] = ["h1", "button"].map((name) => document.createElement(name));
      let index;
      const show = (at) => { index = at; heading.textContent = "Screen " + (at + 1); };
      Object.assign(next, { textContent: "Next", onclick: () => show(index + 1) });
      this.attach = (box) => { box.append(heading, next, this.cover?.container); show(0); };
      ${members}
    };
    H5P.${name}.prototype = Object.create(H5P.EventDispatcher.prototype);`,
  });
}

export const PRESENTATION_SLIDES = [
  { keywords: [{ main: "Tom &amp; Jo" }], elements: [{ action: { subContentId: "a" } }] },
  { elements: [{ action: { subContentId: "b", params: { text: "<h2>Check</h2><p>the <b>f</b>eet</p>" } } }] },
  { elements: [{ action: { subContentId: "b" } }] },
];

export const presentationFiles = (slides = PRESENTATION_SLIDES) =>
  h5pOf(
    "CoursePresentation",
    { presentation: { slides } },
    "Object.assign(this, { slides: params.presentation.slides, getCurrentSlideIndex: () => index, jumpToSlide: show });",
  );

export function bookFiles() {
  const chapter = (subContentId, title, content = [{ content: {} }]) => ({
    subContentId,
    metadata: { title },
    params: { content },
  });
  return h5pOf(
    "InteractiveBook",
    { chapters: [chapter("a", "Feet"), chapter("b", "Rungs &amp; rails"), chapter("c", "Empty", [{}])] },
    `this.chapters = params.chapters.map(({ metadata, subContentId }) => ({ ...metadata, instance: { subContentId } }));
    this.getActiveChapter = () => index;
    const container = Object.assign(document.createElement("button"), { textContent: "Read", onclick: () => container.remove() });
    this.cover = { container, removeCover: () => container.remove() };
    this.on("newChapter", ({ data }) =>
      show(params.chapters.findIndex((one) => data.chapter === "h5p-interactive-book-chapter-" + one.subContentId)));`,
  );
}

export function lectoraFiles() {
  const page = (title, next) =>
    html(
      title,
      `<h1>${title}</h1><button onclick="trivNextPage()">Next</button><script>
      function trivExitPage( page ) { location.href = page }
      function trivNextPage() {
        ${next ? `trivExitPage( '${next}', true )` : ""}
      }</script>`,
    );
  return {
    "trivantis.js": "",
    "a001index.html": `<title>Ladders</title><frameset rows="0,*"><frame name="titlemgrframe" src="a001titlemgr.html">
      <frame name="contentframe" src="a001content.html"></frameset>`,
    "a001titlemgr.html": "<script>var redirPage = 'a001_welcome.html';</script>",
    "a001content.html": "Please wait",
    "a001_welcome.html": page("Welcome", "a001_feet.html"),
    "a001_feet.html": page("Feet &amp; rungs", "a001_climbing.html"),
    "a001_climbing.html": page("Climbing"),
    "a001_aside.html": page("Aside"),
  };
}

export const siteFiles = () => ({
  "index.html": html(
    "Welcome | Ladders",
    '<h1>Welcome</h1><a href="Unit/Caf%C3%A9.html#top">Next</a><iframe src="inner.html"></iframe>',
  ),
  "unit/café.html": html("Café | Ladders", `<h1>Café</h1><button onclick="location.href='../end.html'">Next</button>`),
  "end.html": html("The end | Ladders", '<h1>The end</h1><a href="index.html">Home</a><a href="gone.html">Gone</a>'),
  "inner.html": html("Inner", "<p>Inside a frame"),
});

export const adaptFiles = () => ({
  "course/config.json": "{}",
  "index.html": html(
    "Ladders",
    `<h1></h1><a href="#/id/co-2">Next</a><script>
    history.replaceState(null, "", "#/id/co-1");
    (onhashchange = () => {
      document.documentElement.className = "location-id-" + location.hash.slice(5);
      document.querySelector("h1").textContent = "Page " + location.hash.slice(5);
    })();</script>`,
  ),
});

/** One page of many screens. `code` defines `load` and `save`, and may define `ask`. */
export const screens = (code) =>
  html(
    "Ladders",
    `<h1></h1><button id="next">Next</button><script type="module">
    let ask = () => true, load = () => 0, save = () => {};
    ${code}
    let at = Number((await load()) || 1);
    if (at > 1 && !(await ask())) at = 1;
    const show = async () => { await save(at); document.querySelector("h1").textContent = "Screen " + at; };
    document.querySelector("#next").onclick = () => show(at++);
    show();</script>`,
  );

const STATE_API = `const query = new URLSearchParams(location.search);
  const state = query.get("endpoint") + "activities/state?" + new URLSearchParams({
    stateId: "at", agent: query.get("actor"), registration: query.get("registration"),
    activityId: query.get("activity_id") ?? query.get("activityId"),
  });
  const fetchToken = async () => "Basic " + (await (await fetch(query.get("fetch"), { method: "POST" })).json())["auth-token"];
  sessionStorage.auth ??= query.get("auth") ?? (await fetchToken());
  const headers = { Authorization: sessionStorage.auth, "X-Experience-API-Version": "1.0.3" };
  load = () => fetch(state, { headers }).then((answer) => answer.ok && answer.text());
  save = (at) => fetch(state, { method: "PUT", headers, body: String(at) });`;

const OWN_QUESTION = `ask = () => new Promise((answer) => {
    const box = document.body.appendChild(document.createElement("div"));
    box.style = "position: fixed; inset: 0; background: white";
    box.innerHTML = "Resume from your bookmark? <button>Restart</button> <button>Resume</button>";
    box.onclick = ({ target }) => { box.remove(); answer(target.textContent === "Resume"); };
  });`;

export const RESUMING = {
  "SCORM, which asks by confirm()": {
    "imsmanifest.xml": scormManifest(),
    "start.html": screens(`${findApi("API")} api.LMSInitialize("");
      load = () => api.LMSGetValue("cmi.core.lesson_location");
      save = (at) => api.LMSSetValue("cmi.core.lesson_location", at);
      ask = () => confirm("Carry on?");`),
  },
  xAPI: { "tincan.xml": tincan(), "index.html": screens(STATE_API) },
  "cmi5, which asks in its page": { "cmi5.xml": cmi5(""), "index.html": screens(STATE_API + OWN_QUESTION) },
  "web storage and cookies": {
    "index.html": screens(`const key = "at " + location.pathname;
      load = () => document.cookie.includes("begun=1") && sessionStorage.getItem("begun") && localStorage[key];
      save = (at) => { localStorage[key] = at; sessionStorage.setItem("begun", 1); document.cookie = "begun=1; SameSite=None; Secure"; };`),
  },
};
