import type { EntryContext } from "@remix-run/node";
import { RemixServer } from "@remix-run/react";
import { renderToString } from "react-dom/server";
import { NonceContext } from "~/ui/nonce";

/**
 * Renders in one pass, which costs less than streaming. Remix hands its loader data over through a suspending
 * component, which one pass cannot wait for, so the data is read first and its script is written here.
 */
export async function renderPage(context: EntryContext, url: string, nonce: string): Promise<string> {
  const handoff = await new Response(context.serverHandoffStream).text();
  const markup = renderToString(
    <NonceContext.Provider value={nonce}>
      <RemixServer context={{ ...context, serverHandoffStream: undefined }} url={url} nonce={nonce} />
    </NonceContext.Provider>,
  );

  const literal = JSON.stringify(handoff).replaceAll("<", "\\u003c");
  const script = `<script nonce="${nonce}">{const c=__remixContext.streamController;c.enqueue(${literal});c.close()}</script>`;
  const end = markup.lastIndexOf("</body>");
  return `<!DOCTYPE html>${markup.slice(0, end)}${context.renderMeta?.didRenderScripts ? script : ""}${markup.slice(end)}`;
}
