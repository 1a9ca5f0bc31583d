import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Site } from "../scripts/support/site";

export interface Row {
  work: string;
  measured: string;
  baseline?: string;
  ratio?: number;
  target: string;
  /** Left out for a figure that is given only to inform. */
  holds?: boolean;
}

export const MB = 2 ** 20;
export const run = promisify(execFile);
export const scratch = mkdtempSync(join(tmpdir(), "coursefolio-bench-"));

const ROUNDS = 3;

export const whole = (value: number): string => Math.round(value).toLocaleString("en-US");
export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** Takes turns between the things compared, so that a change in the machine's speed touches them all. */
export async function inRounds(measures: (() => Promise<number>)[], rounds = ROUNDS): Promise<number[]> {
  const results = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index]?.push(await measure());
  }
  return results.map(median);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Requests a second, by wrk, through the paths in turn. An error status fails the run. */
export async function throughput(
  origin: string,
  paths: string[],
  { seconds = 3, connections = 16 } = {},
): Promise<number> {
  const script = join(scratch, "paths.lua");
  const next =
    paths.length > 1
      ? `local at = ${Math.floor(Math.random() * paths.length)}\nrequest = function() at = at % #paths + 1 return wrk.format(nil, paths[at]) end`
      : "";
  writeFileSync(script, `local paths = {${paths.map((path) => JSON.stringify(path))}}\n${next}`);
  const { stdout } = await run("wrk", [
    "-t1",
    `-c${connections}`,
    `-d${seconds}s`,
    "--timeout",
    "10s",
    "-s",
    script,
    origin.replace("localhost", "127.0.0.1") + paths[0],
  ]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`wrk met errors:\n${stdout}`);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
}

export function residentMb({ process: { pid } }: Site): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

export function openDescriptors({ process: { pid } }: Site): number {
  return readdirSync(`/proc/${pid}/fd`).length;
}

/** The most that the site's memory rose above where it began, sampled every 10 ms. */
export async function memoryRise(site: Site, work: () => Promise<unknown>): Promise<number> {
  const before = residentMb(site);
  let most = before;
  const timer = setInterval(() => {
    most = Math.max(most, residentMb(site));
  }, 10);
  await work().finally(() => clearInterval(timer));
  return most - before;
}

/** The longest that someone else waited for the page during the work, in milliseconds. */
export async function longestWaitFor(page: string, work: () => Promise<unknown>): Promise<number> {
  const reader = spawn(process.execPath, ["--import", "tsx", "bench/bystander.ts", page]);
  await once(reader.stdout, "data");
  const answer = once(reader.stdout, "data");
  await work().finally(() => reader.stdin.end());
  return Number(await answer);
}
