import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePorts } from "../../../scripts/support/site";
import { Browser } from "./browser";
import { ENGINES } from "./engines";
import { type Program, startProgram } from "./programs";
import { commandsAt, until } from "./webdriver";

/** Browsers take these for three different sites. */
export const HOSTS = { app: "localhost", content: "127.0.0.1", elsewhere: "127.0.0.2" };

/** WebKit passes the locale on to pages, where `Intl` refuses "C". */
const LOCALE = { LANG: "en_US.UTF-8", LC_ALL: "en_US.UTF-8", LANGUAGE: "en_US" };

/** Runs a task with a fresh browser that reaches only `HOSTS`, and leaves no process or file behind. */
export async function withBrowser(
  engine: keyof typeof ENGINES,
  width: number,
  task: (browser: Browser) => Promise<void>,
): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "coursefolio-browser-"));
  // An interrupted run exits without finishing this function.
  const removeHome = (): void => rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  process.once("exit", removeHome);
  const env: NodeJS.ProcessEnv = { PATH: process.env.PATH, HOME: home, TMPDIR: home, NO_AT_BRIDGE: "1", ...LOCALE };
  const programs: Program[] = [];
  const deadEnd = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  try {
    await once(deadEnd, "listening");
    const proxy = { address: `127.0.0.1:${(deadEnd.address() as AddressInfo).port}`, except: Object.values(HOSTS) };
    const { driver, capabilities, needsDisplay } = ENGINES[engine](home, proxy);
    if (needsDisplay) {
      // SIGTERM lets it remove its socket.
      const display = startProgram(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"], env, "SIGTERM");
      programs.push(display);
      env.DISPLAY = `:${await until("a display", () => /^\d+$/m.exec(display.output())?.[0])}`;
    }
    const [port] = await freePorts(1);
    programs.push(startProgram([driver, `--port=${port}`], env));

    const browser = await connect(`http://127.0.0.1:${port}`, capabilities).catch((cause) => {
      throw new Error(`${engine} did not start.\n${programs.map(({ output }) => output()).join("")}`, { cause });
    });
    await browser.resize(width);
    await task(browser);
  } finally {
    for (const program of programs.reverse()) await program.stop();
    deadEnd.close();
    process.off("exit", removeHome);
    removeHome();
  }
}

async function connect(url: string, alwaysMatch: Record<string, unknown>): Promise<Browser> {
  const send = commandsAt(url);
  await until("the driver", () => send("GET", "/status"));
  const { sessionId, capabilities } = await send<{ sessionId: string; capabilities: { browserVersion: string } }>(
    "POST",
    "/session",
    { capabilities: { alwaysMatch } },
  );
  return new Browser(commandsAt(`${url}/session/${sessionId}`), capabilities.browserVersion);
}
