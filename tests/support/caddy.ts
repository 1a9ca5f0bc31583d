import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "node:tls";
import { freePorts } from "../../scripts/support/site";

export const hasCaddy = !spawnSync("caddy", ["version"]).error;

export interface Caddy {
  port: number;
  httpPort: number;
  /** The certificate of its own authority. */
  root: Buffer;
  output(): string;
  close(): Promise<void>;
}

/** Runs the Caddyfile that `init` writes for these ports. Only global options are added, to keep it on this machine. */
export async function startCaddy(domain: string, upstreams: Record<string, string>, port: number): Promise<Caddy> {
  const home = mkdtempSync(join(tmpdir(), "coursefolio-"));
  const [httpPort = 0] = await freePorts(1);
  spawnSync(process.execPath, ["bin/coursefolio.js", "init", "--domain", domain, "--dir", home], { env: upstreams });
  const options = [
    "admin off",
    "local_certs",
    "skip_install_trust",
    "default_bind 127.0.0.1",
    `http_port ${httpPort}`,
    `https_port ${port}`,
  ];
  const path = join(home, "Caddyfile");
  writeFileSync(path, readFileSync(path, "utf8").replace("{", ["{", ...options].join("\n\t")));

  const child = spawn("caddy", ["run", "--config", path], {
    env: { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home },
  });
  const exited = once(child, "close");
  let output = "";
  child.stderr.on("data", (chunk) => {
    output += chunk;
  });
  for (const host of [domain, `content.${domain}`]) {
    while (!(await hasCertificate(host, port))) {
      if (child.exitCode !== null) throw new Error(output);
      await sleep(50);
    }
  }
  return {
    port,
    httpPort,
    root: readFileSync(join(home, "caddy/pki/authorities/local/root.crt")),
    output: () => output,
    async close() {
      child.kill("SIGKILL");
      await exited;
      rmSync(home, { recursive: true });
    },
  };
}

function hasCertificate(servername: string, port: number): Promise<boolean> {
  const socket = connect({ host: "127.0.0.1", port, servername, rejectUnauthorized: false });
  return once(socket, "secureConnect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
