import { rmSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { type Site, startSite } from "../scripts/support/site";
import { browserRows } from "./browser";
import { cacheRows } from "./cache";
import { hostileRows } from "./hostile";
import { type Row, run, scratch } from "./measuring";
import { pageRows } from "./pages";
import { playRows } from "./play";
import { servingRows } from "./serving";
import { soakRows } from "./soak";
import { uploadRows } from "./uploads";

const onFreshSite =
  (measure: (site: Site) => Promise<Row[]>, settings: Record<string, string> = { PAGE_CACHE_MB: "0" }) =>
  async (): Promise<Row[]> => {
    const site = await startSite(settings);
    return measure(site).finally(site.close);
  };

const GROUPS = {
  serving: onFreshSite(servingRows),
  uploads: onFreshSite(uploadRows),
  hostile: hostileRows,
  soak: onFreshSite(soakRows),
  pages: pageRows,
  cache: onFreshSite(cacheRows, { TRUST_PROXY: "1" }),
  play: playRows,
  browser: onFreshSite(browserRows),
};

const asked = process.argv.slice(2);
// Debian keeps nginx where an ordinary user's PATH does not look.
process.env.PATH += ":/usr/sbin";
try {
  if (asked.some((name) => !(name in GROUPS)))
    throw new Error(`Usage: npm run bench -- [${Object.keys(GROUPS).join("] [")}]`);
  for (const tool of ["nginx", "wrk", "unzip", "gzip"]) {
    await run("sh", ["-c", `command -v ${tool}`]).catch(() =>
      Promise.reject(new Error(`The benchmark needs ${tool}. On Debian: apt install nginx-light wrk unzip`)),
    );
  }

  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
  console.log("| Work | Measured | Baseline | Ratio | Target | Holds |\n| --- | --- | --- | --- | --- | --- |");
  for (const [name, measure] of Object.entries(GROUPS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    for (const { work, measured, baseline = "", ratio, target, holds } of await measure()) {
      console.log(
        `| ${[work, measured, baseline, ratio ? `${ratio.toFixed(2)}×` : "", target, holds === undefined ? "" : holds ? "yes" : "**no**"].join(" | ")} |`,
      );
    }
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
