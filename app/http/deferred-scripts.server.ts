/** The pages that people come to read. A form gets its scripts at once. */
const READING_ROUTES = /^routes\/(_index|explore|guide|examples\.|search|portfolio\.|project\.\$id|work\.|s\.)/;

/** It leaves the page as React expects to find it. A hidden tab draws no frames, so it does not wait for one. */
const RELEASE_SCRIPTS = `{const go=()=>{
for(const link of document.querySelectorAll("link[rel=held]"))link.rel="modulepreload";
const held=document.querySelector("script[type=held]"),{text}=held;
held.replaceWith(Object.assign(document.createElement("script"),{type:"module",async:true,text}))};
document.hidden?go():requestAnimationFrame(()=>requestAnimationFrame(()=>setTimeout(go)))}`;

/**
 * Remix's `<Scripts>` starts every download ahead of the first paint, and has no option to wait. These pages work
 * without scripts, so its tags are rewritten to load once the page is drawn, and to give way to its pictures.
 */
export function deferScripts(html: string, routeId: string, nonce: string): string {
  if (!READING_ROUTES.test(routeId)) return html;
  const held = html.replace(/(<script [^>]*)type="module"/, '$1type="held"');
  if (held === html) return html;
  return held
    .replaceAll('<link rel="modulepreload"', '<link rel="held" fetchpriority="low"')
    .replace("</body>", () => `<script nonce="${nonce}">${RELEASE_SCRIPTS}</script></body>`);
}
