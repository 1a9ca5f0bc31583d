import { escapeHtml } from "../page";

/** The page carries this itself too, since a static host sends no such header. */
export const VIEWER_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

interface ViewerOptions {
  title: string;
  /** The PDF's relative URL, already percent-encoded. */
  file: string;
  /** The address, with its closing slash, of the folder of stage assets. */
  assets: string;
}

export function viewerPage(options: ViewerOptions): string {
  const [title, file, assets] = [options.title, options.file, options.assets].map(escapeHtml);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${VIEWER_POLICY}">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="robots" content="noindex">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${assets}pdf/viewer.css">
<script type="module" src="${assets}pdf/viewer.js"></script>
</head>
<body>
<header class="bar">
<h1 class="unseen">${title}</h1>
<p id="position"></p>
<button type="button" id="zoom-out" aria-label="Zoom out" title="Zoom out" hidden>${icon("M5 12h14")}</button>
<button type="button" id="zoom-in" aria-label="Zoom in" title="Zoom in" hidden>${icon("M5 12h14M12 5v14")}</button>
<a id="download" href="${file}" download>${icon("M12 4v11M7 10l5 5 5-5M5 20h14")}Download</a>
</header>
<main>
<div id="pages" role="group" aria-label="Pages" tabindex="0" hidden><div class="pdfViewer"></div></div>
<div id="loading" class="notice" role="status"><p>Loading the PDF...</p></div>
<div id="problem" class="notice" hidden>
<p id="problem-text" role="alert"></p>
<p class="actions"><button type="button" id="retry">Try again</button><a href="${file}" download>Download the PDF</a></p>
</div>
<form id="unlock" class="notice" hidden>
<label for="password">This PDF needs a password</label>
<p class="actions"><input id="password" type="password" autocomplete="off" aria-describedby="password-error" required><button>Open</button></p>
<p id="password-error" role="alert"></p>
</form>
<noscript><div class="notice">
<p>Showing the pages here needs JavaScript, which is switched off in this browser.</p>
<p class="actions"><a href="${file}" download>Download the PDF</a></p>
</div></noscript>
</main>
</body>
</html>
`;
}

function icon(path: string): string {
  return `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
}
