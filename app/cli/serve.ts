import { pathToFileURL } from "node:url";
import { config } from "~/platform/config.server";
import type * as Entry from "../entry.server";

/** Runs `remix-serve` in this process. The server build reads the settings again, so it is given them resolved. */
export async function serve(): Promise<void> {
  const { dataDir, uploadsDir, port, host } = config();
  Object.assign(process.env, {
    DATA_DIR: dataDir,
    UPLOADS_DIR: uploadsDir,
    PORT: String(port),
    HOST: host ?? "",
    NODE_ENV: "production",
  });
  const build: { entry: { module: typeof Entry } } = await import(pathToFileURL("build/server/index.js").href);

  // `remix-serve` imports its argument under a fresh query. This file re-exports the build, so there is only one copy.
  process.argv[2] = "build/server/for-remix-serve.js";
  const command = "@remix-run/serve/dist/cli.js";
  await build.entry.module.startServer(() => import(command));
}
