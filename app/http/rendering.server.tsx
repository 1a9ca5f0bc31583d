import type { EntryContext } from "@remix-run/node";
import { RemixServer } from "@remix-run/react";
import { renderToString } from "react-dom/server";
import { NonceContext } from "~/ui/nonce";

/** The pages that people come to read. A form gets its scripts at once. */
const READING_ROUTES = /^routes\/(_index|explore|examples\.|search|portfolio\.|project\.\$id|s\.)/;

/** It leaves the page as React expects to find it. A hidden tab draws no frames, so it does not wait for one. */
const RELEASE_SCRIPTS = `{const go=()=>{
for(const link of document.querySelectorAll("link[rel=held]"))link.rel="modulepreload";
const held=document.querySelector("script[type=held]"),{nonce,text}=held;
held.replaceWith(Object.assign(document.createElement("script"),{type:"module",async:true,nonce,text}))};
document.hidden?go():requestAnimationFrame(()=>requestAnimationFrame(()=>setTimeout(go)))}`;

/**
 * Renders in one pass, which costs less than streaming. Remix hands its loader data over through a suspending
 * component, which one pass cannot wait for, so the data is read first and its script is written here.
 */
export async function renderPage(context: EntryContext, url: string, nonce: string): Promise<string> {
  const handoff = await new Response(context.serverHandoffStream).text();
  const rendered = renderToString(
    <NonceContext.Provider value={nonce}>
      <RemixServer context={{ ...context, serverHandoffStream: undefined }} url={url} nonce={nonce} />
    </NonceContext.Provider>,
  );

  const holds = READING_ROUTES.test(context.staticHandlerContext.matches.at(-1)?.route.id ?? "");
  const markup = holds ? withScriptsHeld(rendered) : rendered;
  const literal = JSON.stringify(handoff).replaceAll("<", "\\u003c");
  const script = `<script nonce="${nonce}">{const c=__remixContext.streamController;c.enqueue(${literal});c.close()}${holds ? RELEASE_SCRIPTS : ""}</script>`;
  const end = markup.lastIndexOf("</body>");
  return `<!DOCTYPE html>${markup.slice(0, end)}${context.renderMeta?.didRenderScripts ? script : ""}${markup.slice(end)}`;
}

/** The page works without its scripts, so they wait until it has been drawn and then give way to its pictures. */
function withScriptsHeld(markup: string): string {
  return markup
    .replaceAll('<link rel="modulepreload"', '<link rel="held" fetchpriority="low"')
    .replace(/(<script [^>]*)type="module"/, '$1type="held"');
}
