import { fileURLToPath } from "node:url";
import { config } from "~/platform/config.server";

/**
 * `remix-serve` finds its assets relative to the working directory. So the data folders are resolved first,
 * and then its command runs in this process, from the package's folder.
 */
export async function serve(): Promise<void> {
  const { dataDir, uploadsDir, port, host } = config();
  Object.assign(process.env, {
    DATA_DIR: dataDir,
    UPLOADS_DIR: uploadsDir,
    PORT: String(port),
    HOST: host ?? "",
    NODE_ENV: "production",
  });
  process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
  process.argv[2] = "build/server/index.js";
  const command = "@remix-run/serve/dist/cli.js";
  await import(command);
}
