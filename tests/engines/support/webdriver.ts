import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 45_000;
const POLL_MS = 100;

/** Sends one W3C WebDriver command, and resolves with its value. */
export type Send = <Value = unknown>(method: string, path: string, body?: unknown) => Promise<Value>;

export function commandsAt(url: string): Send {
  return async (method, path, body = {}) => {
    const response = await fetch(url + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: method === "POST" ? JSON.stringify(body) : undefined,
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
}

/** Repeats an attempt until it neither throws nor returns something falsy. */
export async function until<Value>(what: string, attempt: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await attempt();
      if (value) return value;
      cause = undefined;
    } catch (error) {
      cause = error;
    }
    await pause(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
