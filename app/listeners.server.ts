import { once } from "node:events";
import type { Server } from "node:http";
import { createContentHost } from "./content-host/server";
import { setupLink } from "./domain/accounts/setup.server";
import { adoptAppServer } from "./http/listener.server";
import { config, siteUrl } from "./platform/config.server";
import { friendlyErrorMessage } from "./platform/friendly-errors";
import { log } from "./platform/log.server";
import { errorCode, Refusal } from "./platform/refusal";
import { onStopSignal } from "./platform/signals.server";
import type { OpenSite } from "./site.server";
import { openSite } from "./site.server";

const GRACE_MS = 8000;
/** Opens the site and its second origin. The caller brings the app's own listener. */
export async function openSiteWithContentHost(): Promise<{
  content: Server;
  site: OpenSite;
}> {
  const site = await openSite();
  try {
    const { host, contentPort } = config();
    const content = await createContentHost();
    await once(content.listen(contentPort, host), "listening").catch((error) => {
      throw cannotListen(error, "CONTENT_PORT", contentPort);
    });
    return { content, site };
  } catch (error) {
    await site.close();
    throw error;
  }
}

/** For production. `startApp` makes `remix-serve` listen. It comes last, so `/up` responds once both origins are ready. */
export async function startServer(startApp: () => Promise<unknown>): Promise<void> {
  try {
    const { content, site } = await openSiteWithContentHost();
    const [app] = await Promise.all([adoptAppServer(), startApp()]).catch((error) => {
      throw cannotListen(error, "PORT", config().port);
    });
    onStopSignal(() => stop([app, content], site));
    announce();
  } catch (error) {
    const message = friendlyErrorMessage(error);
    if (!message) throw error;
    console.error(`Coursefolio cannot start. ${message}`);
    process.exit(1);
  }
}

export function announce(): void {
  const setup = setupLink();
  if (setup)
    log(`This site has no admin yet. To make one, open this link within an hour. It works once.\n\n  ${setup}\n`);
  log(`Coursefolio is ready at ${siteUrl()}. Courses are served from port ${config().contentPort}.`);
}

/** Lets requests that are under way finish, for a while. */
async function stop(servers: Server[], site: OpenSite): Promise<void> {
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
  await site.close();
  log("Coursefolio has stopped.");
  process.exit(0);
}

function cannotListen(error: unknown, setting: string, port: number): Refusal {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop the program that has it, or set ${setting} to another port.`,
    EACCES: `This user may not listen on port ${port}. Set ${setting} to a port above 1023.`,
  };
  return new Refusal(
    causes[errorCode(error) ?? ""] ?? `Cannot listen on port ${port}. Check HOST and ${setting}. ${String(error)}`,
  );
}
