import { Client } from "../scripts/support/client";
import { type Site, startSite } from "../scripts/support/site";
import { HOSTILE_INPUTS, type HostileInput } from "./hostile-inputs";
import { longestWaitFor, memoryRise, type Row, timed, whole } from "./measuring";

interface Outcome {
  status: number;
  ms: number;
  longestWait: number;
  rise: number;
}

export async function hostileRows(): Promise<Row[]> {
  const site = await startSite({ NODE_OPTIONS: "--max-old-space-size=512", PAGE_CACHE_MB: "0" });
  try {
    const page = `${site.url}/project/${await (await Client.member(site)).createProject()}`;
    for (let warming = 0; warming < 50; warming++) await (await fetch(page)).text();

    const rows: Row[] = [];
    for (const input of HOSTILE_INPUTS) {
      const tenth = Math.ceil(input.under / 10);
      // The first is not counted: it starts a worker, and loads the code.
      await measure(site, page, input, tenth);
      const [small, under, over] = [
        await measure(site, page, input, tenth),
        await measure(site, page, input, input.under),
        await measure(site, page, input, input.over),
      ];
      const [wait, growth] = [Math.max(under.longestWait, over.longestWait), under.ms / small.ms];
      const result = (size: number, { ms, status }: Outcome): string => `${whole(size)}: ${whole(ms)} ms (${status})`;
      rows.push({
        work: input.name,
        measured: `${result(input.under, under)}; ${result(input.over, over)}; wait ${whole(wait)} ms; +${whole(Math.max(under.rise, over.rise))} MB`,
        baseline: result(tenth, small),
        ratio: growth,
        target: "wait ≤ 250 ms; ≤ 12×",
        holds: wait <= 250 && growth <= 12 && Math.max(under.status, over.status) < 500,
      });
    }
    return rows;
  } finally {
    await site.close();
  }
}

async function measure(site: Site, page: string, input: HostileInput, size: number): Promise<Outcome> {
  const attempt = await input.prepare(site, size);
  let [status, ms, rise] = [0, 0, 0];
  const longestWait = await longestWaitFor(page, async () => {
    rise = await memoryRise(site, async () => {
      ms = await timed(async () => (status = await attempt()));
    });
  });
  return { status, ms, longestWait, rise };
}
