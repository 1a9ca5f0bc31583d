import "pdfjs-dist/legacy/web/pdf_viewer.css";
import "./viewer.css";
import { byId, showProblem } from "./screens";

if (parent !== window) parent.postMessage({ stage: "ready" }, "*");

// pdf.js is loaded apart, so that this script starts at once and can say so if the rest never arrives.
import("./opening")
  .then(({ openPdf }) => openPdf(byId<HTMLAnchorElement>("download").href, new URL(".", import.meta.url).href))
  .catch(() => showProblem("unavailable"));
