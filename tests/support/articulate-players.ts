import { storylineFiles } from "./packages";

// Stand-ins that have the shape of Articulate's exports, and only as much behaviour as the adapters rely on.

export const storylineData = (data) =>
  `\uFEFFwindow.globalProvideData('data', '${JSON.stringify(data).replace(/['\\]/g, "\\$&")}');`;

export const riseData = (data) => Buffer.from(JSON.stringify(data)).toString("base64");

const SLIDES = [
  { id: "welcome", title: "Welcome" },
  { id: "goals", title: "Goals" },
  { id: "scenario", title: "Scenario" },
];

/** It has a start screen, locked navigation and resume off. `without` names parts of the player to leave out. */
export function storylineCourse(without = []) {
  return storylineFiles({
    "html5/data/js/data.js": storylineData({ scenes: [{ id: "scene", slides: SLIDES }] }),
    "story.html": `<!doctype html><title>Safe lifting</title>
      <div class="mobile-start-overlay shown"><svg role="img" aria-label="Start" width="50" height="50"></svg></div>
      <main class="slide-object shown"></main><script src="story_content/user.js"></script>`,
    "story_content/user.js": `(${storylinePlayer})(${JSON.stringify(SLIDES)}, ${JSON.stringify(without)})`,
  });
}

function storylinePlayer(listed, without) {
  const state = { history: [], score: 0, isHintOpen: false };
  const current = () => state.history.at(-1);
  const main = document.querySelector("main");
  const hint = { objectIndex: [{ id: "hint", prop: (name) => name === "OnStage" }] };
  const slides = listed.map(({ id, title }) => ({
    id,
    absoluteId: `_player.scene.${id}`,
    get: () => title,
    getScene: () => ({ get: () => false }),
    getSlideDraw: () => undefined,
    getBaseLayer: () => ({ objectIndex: [] }),
    slideLayers: () => ({ activeLayers: state.isHintOpen ? [hint] : [] }),
    executePlayerEvent: (_name, details) => Object.assign(details, { cancel: true }),
    resetBeforeView() {},
  }));
  const draw = () => {
    main.innerHTML = `<h1>${current().get()}</h1><p>Score ${state.score}</p><button>Next</button><button>Hint</button>
      ${state.isHintOpen ? "<aside>Bend your knees</aside>" : ""}`;
    const [next, help] = main.querySelectorAll("button");
    next.onclick = () => show(slides[slides.indexOf(current()) + 1]);
    help.onclick = () => draw(Object.assign(state, { isHintOpen: true }));
  };
  const show = (slide, changes) => {
    Object.assign(state, changes).history.push(slide);
    if (slide !== slides[0]) state.score += 5;
    draw();
  };
  const overlay = document.querySelector(".mobile-start-overlay");
  overlay.onclick = () => {
    overlay.remove();
    show(slides[0]);
  };

  const DS = {
    presentation: {
      getFlatSlides: () => slides,
      scenes: () => [],
      variables: () => Object.assign([{ get: () => "score", value: () => state.score }], { resetValues() {} }),
    },
    windowManager: {
      windows: [{ state, getCurrentSlide: current, rebuildCurSlide: draw }],
      getCurrentWindowSlide: current,
    },
    events: { request: { NEXT_SLIDE: "next" } },
    pubSub: {
      trigger(_event, id) {
        const details = {};
        current().executePlayerEvent("onbeforeslidejump", details);
        if (!details.cancel) show(slides.find((slide) => slide.absoluteId === id));
      },
    },
    courseStateHelper: {
      getState: () => JSON.stringify([slides.indexOf(current()), { score: state.score, isHintOpen: state.isHintOpen }]),
      initialize: () => Object.assign(DS.courseStateHelper, { resumeData: window.vRestoreStateData }),
    },
    resumer: {
      createSceneResumeArray() {},
      processResumeData: (data) => Object.assign(DS.resumer, { saved: JSON.parse(data) }),
      setResumeData: () => show(slides[DS.resumer.saved[0]], DS.resumer.saved[1]),
    },
  };
  window.GetPlayer = () => ({
    GetVar: (name) => state[name],
    SetVar: (name, value) => draw(Object.assign(state, { [name]: value })),
  });
  window.DS = Object.fromEntries(Object.entries(DS).filter(([name]) => !without.includes(name)));
}

const LESSONS = [
  { id: "basics", type: "blocks", title: "Basics" },
  { id: "practice", type: "blocks", title: "Practice" },
];

/** A web export, which saves nothing. Each lesson has a Continue block, and an accordion far below it. */
export function riseCourse() {
  return {
    "index.html": `<!doctype html><title>Kettles</title><div id="app"></div>
      <script>window.courseData = "${riseData({ course: { title: "Kettles", lessons: LESSONS } })}"</script>
      <script src="lib/main.js"></script>`,
    "lib/main.js": `(${risePlayer})(${JSON.stringify(LESSONS)})`,
  };
}

function risePlayer(lessonsOnly) {
  const app = document.querySelector("#app");
  const state = { course: { lessonsOnly }, courseProgress: { lessons: { basics: {}, practice: {} } } };
  const block = (id, html) => `<div data-block-id="${id}" style="min-height: 900px">${html}</div>`;
  const draw = () => {
    const lesson = lessonsOnly.find(({ id }) => location.hash === `#/lessons/${id}`);
    if (!lesson) return app.replaceChildren(Object.assign(document.createElement("h1"), { textContent: "Kettles" }));
    state.courseProgress.currentLesson = lesson.id;
    const { lessons } = state.courseProgress;
    const { hasContinued } = lessons[lesson.id];
    app.innerHTML = `<div class="page-wrap" style="position: fixed; inset: 0; overflow: auto">
      ${block("first", `<h1>${lesson.title}</h1><p>${lessons.basics.isComplete ? "Unlocked" : "Locked"}</p>`)}
      ${hasContinued ? block("last", '<button aria-expanded="false" style="margin: 400px 0">Descaling</button>') : "<button>Continue</button>"}
    </div>`;
    app.querySelector("button").onclick = ({ target }) => {
      if (hasContinued) return target.setAttribute("aria-expanded", "true");
      lessons[lesson.id].hasContinued = true;
      draw();
    };
  };
  const store = { getState: () => state, dispatch: draw };
  app.__reactContainer$a = { stateNode: { current: { child: { memoizedProps: { store } } } } };
  addEventListener("hashchange", draw);
  draw();
}
