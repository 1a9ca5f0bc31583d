import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Site {
  url: string;
  contentUrl: string;
  dataDir: string;
  uploadsDir: string;
  env: Record<string, string>;
  process: ChildProcess;
  /** Everything that it has printed. */
  output(): string;
  /** Resolves with the exit code. The folders stay. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  /** Stops it and removes its folders. */
  close(): Promise<void>;
}

type Settings = Record<string, string>;

/** Runs the built product on loopback, with free ports and empty folders unless the settings say otherwise. */
export async function startSite(
  settings: Settings | ((contentPort: number, port: number) => Settings) = {},
): Promise<Site> {
  const [port = 0, contentPort = 0] = await freePorts(2);
  const home = mkdtempSync(join(tmpdir(), "coursefolio-"));
  const env = {
    HOST: "127.0.0.1",
    PORT: String(port),
    CONTENT_PORT: String(contentPort),
    DATA_DIR: join(home, "data"),
    UPLOADS_DIR: join(home, "uploads"),
    ...(typeof settings === "function" ? settings(contentPort, port) : settings),
  };
  const child = spawn(process.execPath, ["bin/coursefolio.js", "serve"], {
    env: { PATH: process.env.PATH, NODE_ENV: "production", ...env },
  });
  const exited = once(child, "close").then(([code]) => code as number | null);
  const stop = (signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> => {
    child.kill(signal);
    return exited;
  };
  const close = async (): Promise<void> => {
    await stop("SIGKILL");
    rmSync(home, { recursive: true, force: true });
  };

  let output = "";
  let ready = false;
  await new Promise<void>((resolve, reject) => {
    const collect = (chunk: Buffer): void => {
      output += chunk;
      ready ||= output.includes("is ready at");
      if (ready) resolve();
    };
    child.stdout.on("data", collect);
    child.stderr.on("data", collect);
    void exited.then(async (code) => {
      if (ready) return;
      await close();
      reject(new Error(`Exit code ${code}. ${output}`));
    });
  });

  return {
    url: `http://localhost:${env.PORT}`,
    contentUrl: `http://localhost:${env.CONTENT_PORT}`,
    dataDir: env.DATA_DIR,
    uploadsDir: env.UPLOADS_DIR,
    env,
    process: child,
    output: () => output,
    stop,
    close,
  };
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}
