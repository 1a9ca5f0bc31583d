import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import type { EntryContext } from "@remix-run/node";
import { RemixServer } from "@remix-run/react";
import { renderToPipeableStream } from "react-dom/server";
import { NonceContext } from "~/ui/nonce";

/** The page is sent whole, so that it needs no script to put its parts in place. */
export function renderPage(context: EntryContext, url: string, nonce: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(
      <NonceContext.Provider value={nonce}>
        <RemixServer context={context} url={url} nonce={nonce} />
      </NonceContext.Provider>,
      // After a shell error the stream fails too, and a rejection that nothing handles would end the process.
      {
        nonce,
        onAllReady: () => text(pipe(new PassThrough())).then(withoutPadding).then(resolve, reject),
        onShellError: reject,
      },
    );
  });
}

/** Where a character does not fit the end of its buffer, React 18 leaves NULs, which a form would send back as U+FFFD. */
function withoutPadding(html: string): string {
  return html.replaceAll("\0", "");
}
