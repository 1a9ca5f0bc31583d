import { picture } from "../../support/files";
import { findApi, scormManifest } from "../../support/packages";
import { zip } from "../../support/zip";

const HEAD = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';

/** A SCORM course that shows its bookmark, and moves it on with each press of its button. */
export const slides = (): Buffer =>
  zip({
    "imsmanifest.xml": scormManifest(),
    "start.html": `${HEAD}<title>Slides</title><p>loading</p><button>Next</button><script>
      ${findApi("API")}
      api.LMSInitialize("");
      let slide = Number(api.LMSGetValue("cmi.core.lesson_location") || 1);
      const draw = () => (document.querySelector("p").textContent = "Slide " + slide);
      document.querySelector("button").onclick = () => {
        api.LMSSetValue("cmi.core.lesson_location", String(++slide));
        api.LMSSetValue("cmi.core.exit", "suspend");
        api.LMSCommit("");
        draw();
      };
      draw();
    </script>`,
  });

/** Laid out as Vite builds an app for the root of a site. It lists what became of each kind of URL. */
export const builtApp = async (): Promise<Buffer> =>
  zip({
    "index.html": `${HEAD}<title>Built app</title>
      <script type="module" crossorigin src="/assets/index-a1.js"></script>
      <link rel="stylesheet" crossorigin href="/assets/index-b2.css">
      <img src="/logo.png" alt=""><p>loading</p>`,
    "assets/index-a1.js": `export const store = {};
      const widthOf = (image) => image.decode().then(() => image.naturalWidth);
      const imageAt = (src) => Object.assign(new Image(), { src });
      const style = () => getComputedStyle(document.querySelector("p"));
      const checks = {
        chunk: async () => ((await import("./lesson-c3.js")).seen === store ? "shares the entry" : "ran it again"),
        style: async () => style().color,
        background: () => widthOf(imageAt(style().backgroundImage.slice(5, -2))),
        picture: () => widthOf(document.querySelector("img")),
        scriptedPicture: () => widthOf(imageAt("/assets/photo-d4.png")),
        fetched: async () => (await (await fetch("/data/lesson.json")).json()).title,
      };
      addEventListener("load", async () => {
        const results = {};
        for (const [name, check] of Object.entries(checks)) results[name] = await check().catch(String);
        document.querySelector("p").outerHTML = "<pre>" + JSON.stringify(results, null, 1) + "</pre>";
      });`,
    "assets/lesson-c3.js": 'import { store } from "./index-a1.js"; export const seen = store;',
    "assets/index-b2.css": "p { color: rgb(1, 2, 3); background-image: url(/assets/paper-e5.png); }",
    "assets/paper-e5.png": await png(20),
    "assets/photo-d4.png": await png(30),
    "logo.png": await png(40),
    "data/lesson.json": '{"title":"Kettles"}',
  });

async function png(width: number): Promise<Buffer> {
  return Buffer.from(await (await picture("a.png", width, width)).arrayBuffer());
}
