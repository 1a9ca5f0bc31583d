import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect } from "vitest";
import { start } from "./server";

/** `CRASH_POINTS=40` makes a longer search. */
export const POINTS = Number(process.env.CRASH_POINTS ?? 4);

/** `states` are those that an upload may be left in. */
export function expectNoLeftovers({ dataDir, uploadsDir }, states = ["current", "previous"]) {
  const database = new Sqlite(join(dataDir, "coursefolio.db"), { readonly: true });
  for (const shelf of ["packages", "files"]) {
    const rows = database.prepare(`select id, state from ${shelf} order by id`).all();
    expect(readdirSync(join(uploadsDir, shelf)).sort()).toEqual(rows.map(({ id }) => id));
    expect(rows.filter(({ state }) => !states.includes(state))).toEqual([]);
  }
  expect([database.pragma("integrity_check", { simple: true }), readdirSync(join(uploadsDir, "incoming"))]).toEqual([
    "ok",
    [],
  ]);
  database.close();
}

/**
 * Kills the site again and again while all of the acts are under way. Each has `ready`, which makes what `act` and `state`
 * are given, and the state `before` and `after` it. One that was answered must be whole, and any other whole or undone.
 */
export async function killDuring(firstSite, acts, uploadStates) {
  let site = firstSite;
  const all = Object.entries(acts);
  const times = {};
  for (const [name, { ready, act, state, before, after }] of all) {
    const made = await ready(site);
    expect(await state(made), name).toEqual(before);
    const began = performance.now();
    await act(made);
    times[name] = performance.now() - began;
    expect(await state(made), name).toEqual(after);
  }

  for (let point = 0; point < POINTS * 3; point++) {
    // The acts start so that the kill finds each at a different share of its own length.
    const shares = all.map((_, index) => (((point + index * 3) % (POINTS * 3)) + 0.5) / (POINTS * 2));
    const leads = all.map(([name], index) => times[name] * shares[index]);
    const made = await Promise.all(all.map(([, { ready }]) => ready(site)));
    const killAt = Math.max(...leads);
    const answers = all.map(([, { act }], index) =>
      sleep(killAt - leads[index])
        .then(() => act(made[index]))
        .catch(() => undefined),
    );
    await sleep(killAt);
    await site.stop("SIGKILL");
    const statuses = (await Promise.all(answers)).map((answer) => answer?.status);
    site = await start(site.env);

    for (const [index, [name, { state, before, after }]] of all.entries())
      expect(statuses[index] < 400 ? [after] : [before, after], `${name} at ${shares[index]}`).toContainEqual(
        await state(made[index]),
      );
    expectNoLeftovers(site, uploadStates);
  }
}
