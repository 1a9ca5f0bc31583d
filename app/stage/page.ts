import { FRAME_PERMISSIONS, type StagePlan } from "./plan";

/**
 * The stage's HTML. `assets` is the address, with its closing slash, of the folder that holds its script. `modules` are
 * those that it is sure to import, which would otherwise be asked for one after another.
 */
export function stagePage(plan: StagePlan, assets: string, modules: string[] = []): string {
  const title = escapeHtml(plan.title);
  const frame = `<iframe title="${title}" src="${escapeHtml(plan.parts[0].url)}" allow="${FRAME_PERMISSIONS}"></iframe>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${assets}stage.css">
<script type="application/json" id="plan">${JSON.stringify(plan).replaceAll("<", "\\u003c")}</script>
<script type="module" src="${assets}stage.js"></script>
${modules.map((url) => `<link rel="modulepreload" href="${url}">`).join("")}
</head>
<body>
<h1 class="unseen">${title}</h1>
<noscript><main class="unscripted">
<p class="strip">Most courses need JavaScript, which is switched off in this browser.</p>
${plan.standard === "h5p" ? "" : frame}
</main></noscript>
</body>
</html>
`;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
