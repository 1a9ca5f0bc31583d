import { once } from "node:events";
import type { Server } from "node:http";
import { createContentHost } from "./content-host/server";
import { setupLink } from "./domain/accounts/setup.server";
import { adoptAppServer } from "./http/listener.server";
import { config, siteUrl } from "./platform/config.server";
import { log } from "./platform/log.server";
import { plainCause } from "./platform/plain-cause";
import { errorCode } from "./platform/refusal";
import { openSite } from "./site.server";

const GRACE_MS = 8000;
const STOP_SIGNALS = ["SIGTERM", "SIGINT"] as const;

/** Runs as the server build loads. The app listens only afterwards, so `/up` answers once both listeners are ready. */
export async function startSite(): Promise<void> {
  try {
    const { host, port, contentPort } = config();
    const closeSite = await openSite();
    const setup = setupLink();
    const content = await createContentHost();
    await once(content.listen(contentPort, host), "listening").catch((error) =>
      failToListen(error, "CONTENT_PORT", contentPort),
    );

    adoptAppServer().then(
      (app) => {
        stopOnSignal([app, content], closeSite);
        if (setup)
          log(`This site has no admin yet. To make one, open this link within an hour. It works once.\n\n  ${setup}\n`);
        log(`Coursefolio is ready at ${siteUrl()}. Courses are served from port ${contentPort}.`);
      },
      (error) => failToListen(error, "PORT", port),
    );
  } catch (error) {
    const message = plainCause(error);
    if (!message) throw error;
    fail(message);
  }
}

/** Lets requests that are under way finish, for a while. `remix-serve`'s own handler would close only its listener. */
function stopOnSignal(servers: Server[], closeSite: () => void): void {
  let stopping = false;
  const stop = async (): Promise<void> => {
    if (stopping) return;
    stopping = true;
    const each = (act: (server: Server) => void) => (): void => servers.forEach(act);
    setInterval(
      each((server) => server.closeIdleConnections()),
      50,
    );
    setTimeout(
      each((server) => server.closeAllConnections()),
      GRACE_MS,
    );
    await Promise.all(servers.map((server) => new Promise((closed) => server.close(closed))));
    closeSite();
    log("Coursefolio has stopped.");
    process.exit(0);
  };
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, stop);

  // `npm start` passes a signal to its shell, and some shells die without passing it on.
  const shell = process.ppid;
  if (process.env.npm_lifecycle_event === "start") setInterval(() => process.ppid === shell || stop(), 200).unref();
}

function failToListen(error: unknown, setting: string, port: number): never {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop the program that has it, or set ${setting} to another port.`,
    EACCES: `This user may not listen on port ${port}. Set ${setting} to a port above 1023.`,
  };
  fail(causes[errorCode(error) ?? ""] ?? `Cannot listen on port ${port}. Check HOST and ${setting}. ${String(error)}`);
}

function fail(message: string): never {
  console.error(`Coursefolio cannot start. ${message}`);
  process.exit(1);
}
