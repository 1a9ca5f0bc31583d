import { spawn } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePorts } from "../scripts/support/site";
import { scratch } from "./measuring";

export interface Nginx {
  origin: string;
  stop(): void;
}

/** One worker that serves the files by their paths. `directives` go in its server block. */
export async function startNginx(files: Record<string, Buffer>, directives = ""): Promise<Nginx> {
  const [[port], folder] = [await freePorts(1), mkdtempSync(join(scratch, "nginx-"))];
  // Started by root, its worker runs as another user.
  for (const path of [scratch, folder]) chmodSync(path, 0o755);
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(folder, "root", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${folder}/temp;`)
    .join(" ");
  const server = `server { listen 127.0.0.1:${port}; root ${folder}/root; ${directives} }`;
  writeFileSync(
    join(folder, "conf"),
    `daemon off; worker_processes 1; pid ${folder}/pid; events {} http { include /etc/nginx/mime.types; access_log off; sendfile on; keepalive_requests 1000000; ${temporary} ${server} }`,
  );
  const nginx = spawn("nginx", ["-e", "stderr", "-c", join(folder, "conf")], { stdio: "inherit" });
  await sleep(500);
  return { origin: `http://127.0.0.1:${port}`, stop: () => void nginx.kill() };
}
