import { config } from "~/platform/config.server";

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
  process.argv[2] = "build/server/index.js";
  const command = "@remix-run/serve/dist/cli.js";
  await import(command);
}
