import { once } from "node:events";
import { rmSync } from "node:fs";
import { relative } from "node:path";
import pLimit from "p-limit";
import { createServer, type Plugin, type ViteDevServer } from "vite";
import type * as Listener from "../app/http/listener.server";
import type * as Listeners from "../app/listeners.server";
import { readConfig } from "../app/platform/config.server";
import { onStopSignal } from "../app/platform/signals.server";
import { BUILD_STAMP, buildAssets, buildStage, buildStaticSiteAssets, buildWorkers } from "./support/assets";
import { writeSampleCourses } from "./support/bundled-files";

interface Running {
  module: typeof Listeners;
  prepareRequest: typeof Listener.prepareRequest;
  close(): Promise<void>;
}

/** What Vite does not build, by the folder of its source. */
const REBUILDS: [folder: string, rebuild: () => unknown][] = [
  ["app/stage/", buildStage],
  ["app/domain/", buildWorkers],
  ["app/platform/", buildWorkers],
  ["app/workers/", buildWorkers],
  ["samples/", writeSampleCourses],
  ["app/styles/", buildStaticSiteAssets],
];

// Unlike the product, this listens on this machine alone unless it is told otherwise.
process.env.HOST ||= "127.0.0.1";
const { host, port, dataDir, uploadsDir } = readConfig(process.env);
const oneAtATime = pLimit(1);
let running: Running | undefined;

await buildAssets();
rmSync(BUILD_STAMP, { force: true });
const privateFiles = [dataDir, uploadsDir].map((folder) => `${folder.replaceAll("\\", "/")}/**`);
const vite = await createServer({
  plugins: [sitePlugin()],
  clearScreen: false,
  server: {
    host,
    port,
    strictPort: true,
    // Vite would let any localhost origin read its responses, and courses run on one.
    cors: false,
    fs: { deny: [".env", ".env.*", "**/.git/**", ...privateFiles] },
    watch: { ignored: ["**/build/**", ...privateFiles] },
  },
});
try {
  const { module } = await open(vite);
  await vite.listen();
  module.announce();
} catch (error) {
  console.error(`Coursefolio cannot start. ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
onStopSignal(() => oneAtATime(close).finally(() => process.exit()));

function sitePlugin(): Plugin {
  return {
    name: "coursefolio-site",
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        oneAtATime(() => currentSite(server)).then((site) => {
          site.prepareRequest(request, response);
          next();
        }, next);
      });
      server.watcher.on("all", (_event, path) => {
        oneAtATime(() => afterEdit(server, relative(".", path).replaceAll("\\", "/"))).catch(console.error);
      });
    },
  };
}

async function afterEdit(server: ViteDevServer, path: string): Promise<void> {
  const [folder, rebuild] = REBUILDS.find(([one]) => path.startsWith(one)) ?? [];
  await rebuild?.();
  const changesCourses = folder === "app/stage/" || folder === "samples/";
  if (changesCourses || rebuild === buildWorkers) await close();
  await currentSite(server);
  if (changesCourses) server.ws.send({ type: "full-reload" });
}

/** Vite evaluates a module again once it, or anything that it imports, has changed. The site is then opened afresh. */
async function currentSite(server: ViteDevServer): Promise<Running> {
  if (running?.module === (await server.ssrLoadModule("/app/listeners.server.ts"))) return running;
  await close();
  return open(server);
}

async function open(server: ViteDevServer): Promise<Running> {
  const module = (await server.ssrLoadModule("/app/listeners.server.ts")) as typeof Listeners;
  const { prepareRequest } = (await server.ssrLoadModule("/app/http/listener.server.ts")) as typeof Listener;
  const { site, content } = await module.openSiteWithContentHost();
  running = {
    module,
    prepareRequest,
    async close() {
      const closed = once(content.close(), "close");
      content.closeAllConnections();
      await closed;
      await site.close();
    },
  };
  return running;
}

async function close(): Promise<void> {
  const stopping = running;
  running = undefined;
  await stopping?.close();
}
