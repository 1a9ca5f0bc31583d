import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { BUILT_IN_TAGS } from "../app/domain/labels/built-in";
import { type Site, startSite } from "../scripts/support/site";
import { inRounds, median, type Row, residentMb, run, scratch, throughput, timed, whole } from "./measuring";
import { COMMONEST_WORD, oneOf, seeded, words } from "./random";
import type { Seeded } from "./seed";

type SeededSite = Site & Seeded;

const DEEP_PAGE = 400;
const SEARCH = `/search?q=${COMMONEST_WORD}`;

export async function pageRows(): Promise<Row[]> {
  const [small, large] = [await seededSite(10_000), await seededSite(100_000)];
  try {
    await sleep(15_000);
    for (const site of [small, large]) assertIdle(site);
    const idle = residentMb(large);
    return [
      ...(await throughputRows(small)),
      ...(await growthRows(small, large)),
      await truthRow(large),
      {
        work: "Idle process, at 100,000 projects",
        measured: `${whole(idle)} MB`,
        target: "≤ 180 MB",
        holds: idle <= 180,
      },
    ];
  } finally {
    await Promise.all([small.close(), large.close()]);
  }
}

async function seededSite(projects: number): Promise<SeededSite> {
  const folder = join(scratch, String(projects));
  const settings = { DATA_DIR: join(folder, "data"), UPLOADS_DIR: join(folder, "uploads") };
  await run(process.execPath, ["--import", "tsx", "bench/seed.ts", String(projects), `${folder}.json`], {
    env: { ...process.env, ...settings },
  });
  return {
    ...(await startSite({ ...settings, PAGE_CACHE_MB: "0" })),
    ...JSON.parse(readFileSync(`${folder}.json`, "utf8")),
  };
}

/** A job in the background would be measured along with everything else. */
function assertIdle(site: Site): void {
  const database = new Sqlite(join(site.dataDir, "coursefolio.db"), { readonly: true });
  const kinds = database.prepare<[], string>("select kind from jobs").pluck().all();
  database.close();
  if (kinds.length > 0) throw new Error(`The seeded site still has jobs to run: ${kinds.join(", ")}.`);
}

/** Random ids and queries: a word or two, sometimes cut short or filtered by a tag. */
function pathsOn({ projectIds, usernames }: Seeded): Record<string, string[]> {
  const random = seeded(7);
  const many = (path: () => string): string[] => Array.from({ length: 8000 }, path);
  const query = (): string => {
    const q = words(random, random() < 0.7 ? 1 : 2);
    return String(
      new URLSearchParams({
        q: random() < 0.2 ? q.slice(0, -1) : q,
        ...(random() < 0.2 && { tags: oneOf(random, BUILT_IN_TAGS) }),
      }),
    );
  };
  return {
    Project: many(() => `/project/${oneOf(random, projectIds)}`),
    Portfolio: many(() => `/portfolio/${oneOf(random, usernames)}`),
    Search: many(() => `/search?${query()}`),
  };
}

async function throughputRows(site: SeededSite): Promise<Row[]> {
  const kinds = Object.entries({ Login: ["/login"], ...pathsOn(site) });
  const measures = kinds.map(
    ([, paths]) =>
      () =>
        throughput(site.url, paths),
  );
  await inRounds(measures, 2);
  const [login = 0, ...rates] = await inRounds(measures, 5);
  return kinds.slice(1).map(([kind], index) => {
    const [rate = 0, least] = [rates[index], kind === "Search" ? 0.5 : 0.6];
    return {
      work: `${kind} pages, at 10,000 projects`,
      measured: `${whole(rate)}/s`,
      baseline: `/login ${whole(login)}/s`,
      ratio: rate / login,
      target: `≥ ${least}×`,
      holds: rate / login >= least,
    };
  });
}

async function growthRows(small: SeededSite, large: SeededSite): Promise<Row[]> {
  const casesOn = (site: Seeded): [string, string[]][] => [
    ...Object.entries(pathsOn(site)).map(([kind, paths]): [string, string[]] => [`${kind} pages`, paths]),
    ["The commonest word", [SEARCH]],
    [`Its page ${DEEP_PAGE}`, [`${SEARCH}&page=${DEEP_PAGE}`]],
  ];
  for (const [, paths] of casesOn(large)) await throughput(large.url, paths);

  const pairs = casesOn(small).map(([work, paths], index) => ({
    work,
    baseline: "at 10,000",
    paths: [paths, casesOn(large)[index]?.[1] ?? []],
  }));
  // The smaller site has no such page, so the two are compared at the same share of their depth.
  pairs.push({
    work: `Its page ${whole(10 * DEEP_PAGE)}`,
    baseline: `page ${DEEP_PAGE} at 10,000`,
    paths: [DEEP_PAGE, 10 * DEEP_PAGE].map((page) => [`${SEARCH}&page=${page}`]),
  });

  const rows: Row[] = [];
  for (const { work, baseline, paths } of pairs) {
    const [before = 0, after = 0] = await inRounds(
      [small, large].map((site, index) => () => medianTime(site, paths[index] ?? [])),
    );
    rows.push({
      work: `${work}, at 100,000`,
      measured: `${after.toFixed(1)} ms`,
      baseline: `${baseline}, ${before.toFixed(1)} ms`,
      ratio: after / before,
      target: "≤ 2×",
      holds: after <= 2 * before,
    });
  }
  return rows;
}

async function medianTime(site: Site, paths: string[]): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count < 60; count++) {
    const url = site.url + oneOf(Math.random, paths);
    times.push(await timed(() => readPage(url)));
  }
  return median(times);
}

async function readPage(url: string): Promise<string> {
  const response = await fetch(url, { headers: { "Accept-Encoding": "identity" }, redirect: "manual" });
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}

/** Totals are checked against a plain scan of the projects' table, which knows nothing of the index. */
async function truthRow(site: SeededSite): Promise<Row> {
  const read = (path: string): Promise<string> => readPage(site.url + path);
  const isFirst = /href="\/project\/(\w+)/.exec(await read(SEARCH))?.[1] === site.exactTitleId;
  const database = new Sqlite(join(site.dataDir, "coursefolio.db"), { readonly: true });
  const texts = database
    .prepare<[], string>(
      "select lower(' ' || title || ' ' || description || ' ' || p.tags || p.tools || ' ' || name) from projects p join users u on u.id = owner_id where visibility = 'public'",
    )
    .pluck()
    .all()
    .map((text) => text.replace(/\W/g, " "));
  database.close();

  const random = seeded(11);
  const queries = [
    COMMONEST_WORD,
    ...Array.from({ length: 60 }, () => words(random, 1)).filter((word) => word.length > 5),
  ];
  let wrong = 0;
  for (const word of queries) {
    const [, floor, stated = ""] = /(More than )?([\d,]+) projects?\b/.exec(await read(`/search?q=${word}`)) ?? [];
    const [total, actual] = [
      Number(stated.replaceAll(",", "")),
      texts.filter((text) => text.includes(` ${word}`)).length,
    ];
    if (floor ? actual <= total : actual !== total) wrong++;
  }
  return {
    work: "Search truth, at 100,000",
    measured: `oldest exact title ${isFirst ? "first" : "not first"}; ${wrong} of ${queries.length} totals wrong`,
    target: "first; none",
    holds: isFirst && wrong === 0,
  };
}
