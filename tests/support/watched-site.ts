import { once } from "node:events";
import { createServer, request } from "node:http";
import { freePorts, type Site, startSite } from "../../scripts/support/site";

export interface WatchedSite extends Site {
  /** What browsers have asked the content host for, without the grant. A browser's own hooks would turn its cache off. */
  asked: string[];
  /** Keeps back the answers for such paths until the result is called. */
  hold(paths: RegExp): () => void;
}

/** A site whose content host is another site's, behind a proxy that notes each request. */
export async function startWatchedSite(): Promise<WatchedSite> {
  const [port] = await freePorts(1);
  const site = await startSite({ CONTENT_URL: `http://127.0.0.1:${port}`, TRUST_PROXY: "1" });
  const asked: string[] = [];
  const holds = new Map<RegExp, Promise<void>>();
  const proxy = createServer(async (incoming, outgoing) => {
    const { url: path = "", method, headers } = incoming;
    asked.push(path.replace(/^\/play\.[^/]+\//, ""));
    for (const [paths, released] of holds) if (paths.test(path)) await released;
    const onward = request({ host: "127.0.0.1", port: site.env.CONTENT_PORT, path, method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(port, "127.0.0.1"), "listening");

  return {
    ...site,
    asked,
    hold(paths) {
      let release = (): void => {};
      holds.set(paths, new Promise((resolve) => (release = resolve)));
      return release;
    },
    close() {
      proxy.close().closeAllConnections();
      return site.close();
    },
  };
}
