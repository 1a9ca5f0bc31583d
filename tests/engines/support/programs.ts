import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export interface Program {
  process: ChildProcess;
  /** Everything that it has printed. */
  output(): string;
  stop(): Promise<void>;
}

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs it in a process group of its own, so that stopping it also stops whatever it started. */
export function startProgram(
  [command = "", ...args]: string[],
  env: NodeJS.ProcessEnv,
  stopSignal: NodeJS.Signals = "SIGKILL",
): Program {
  const child = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const exited = once(child, "exit").catch((error) => (output += error));

  function kill(): void {
    try {
      if (child.pid) process.kill(-child.pid, stopSignal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
    }
  }
  process.prependOnceListener("exit", kill);

  return {
    process: child,
    output: () => output,
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
    },
  };
}
