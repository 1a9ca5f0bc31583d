import { randomBytes } from "node:crypto";
import { findApi, SHOW_OK, scormManifest } from "./packages";
import { zip } from "./zip";

/** A SCORM course with a style sheet, a picture and two scripts, one named by the other. `pageBytes` pads its page. */
export const layeredCourse = (pageBytes = 0): Buffer =>
  zip({
    "imsmanifest.xml": scormManifest(),
    "start.html": `<!doctype html><meta charset="utf-8"><title>Layers</title><link rel="icon" href="data:,">
      <link rel="stylesheet" href="/look.css?v=2"><p></p><img src="art.svg" alt=""><script>fetch("ran")</script>
      <script src="first.js"></script><!-- ${randomBytes(pageBytes).toString("base64")} -->`,
    "look.css": "p { color: rgb(0, 100, 0) }",
    "art.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>',
    "first.js": `${findApi("API")} api.LMSInitialize(""); document.write('<script src="second.js"></script>');`,
    "second.js": SHOW_OK,
  });
