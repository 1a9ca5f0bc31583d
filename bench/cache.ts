import { Client, PASSWORD } from "../scripts/support/client";
import type { Site } from "../scripts/support/site";
import { inRounds, type Row, throughput, whole } from "./measuring";
import { startNginx } from "./nginx";

const WRITES_A_SECOND = 10;
const ROUNDS = 5;

type Write = (count: number) => Promise<{ status: number }>;

/** The site must trust a proxy, so that each writer can have an address, and a rate limit, of their own. */
export async function cacheRows(site: Site): Promise<Row[]> {
  const owner = await Client.member(site);
  await owner.put("/api/profile", { name: "Sample Designer", bio: "A sample for the benchmark." });
  const content = "Some words about the work, and what came of it. ".repeat(100);
  let id = "";
  for (let count = 1; count <= 6; count++) id = await owner.createProject({ title: `Sample ${count}`, content });
  const paths = { Portfolio: `/portfolio/${owner.username}`, Project: `/project/${id}`, Landing: "/" };

  // Both concern the member whose pages are being read.
  const from = (count: number): Client => new Client(site, { "X-Forwarded-For": `10.0.${count >> 8}.${count & 255}` });
  const logIn = (client: Client) =>
    client.post("/api/login", { email_or_username: owner.username, password: PASSWORD });
  const writes: Record<string, () => Promise<Write>> = {
    async comments() {
      // The logins end the oldest sessions, and a review takes only so many guests.
      await logIn(owner);
      const { url } = (await owner.post(`/api/projects/${id}/reviews`, { label: "Bench" })).json.review;
      return (count) => from(count).post(url, new URLSearchParams({ name: "Sample", comment: `Comment ${count}` }));
    },
    logins: async () => (count) => logIn(from(count)),
  };

  const files: Record<string, Buffer> = {};
  for (const [name, path] of Object.entries(paths))
    files[`${name}.html`] = Buffer.from((await new Client(site).get(path)).text);
  const nginx = await startNginx(files);
  try {
    const rows: Row[] = [];
    for (const [name, path] of Object.entries(paths)) {
      const read = (): Promise<number> => throughput(site.url, [path]);
      const busy = Object.values(writes).map((prepare) => async () => whileWriting(await prepare(), read));
      const [theirs = 0, quiet = 0, ...rates] = await inRounds(
        [() => throughput(nginx.origin, [`/${name}.html`]), read, ...busy],
        ROUNDS,
      );
      rows.push(rowOf(`${name} page, signed out`, quiet, "nginx", theirs, 0.1));
      for (const [index, kind] of Object.keys(writes).entries())
        rows.push(rowOf(`The same, with ten ${kind} a second`, rates[index] ?? 0, "without,", quiet, 0.8));
    }
    return rows;
  } finally {
    nginx.stop();
  }
}

/** Writes start on time whether or not the last has been answered, and one that is refused fails the run. */
async function whileWriting(write: Write, measure: () => Promise<number>): Promise<number> {
  const answers: ReturnType<Write>[] = [];
  const timer = setInterval(() => answers.push(write(answers.length)), 1000 / WRITES_A_SECOND);
  const rate = await measure().finally(() => clearInterval(timer));
  const refused = (await Promise.all(answers)).find(({ status }) => status >= 400);
  if (refused) throw new Error(`A write was answered with ${refused.status}.`);
  return rate;
}

function rowOf(work: string, rate: number, against: string, theirs: number, least: number): Row {
  return {
    work,
    measured: `${whole(rate)}/s`,
    baseline: `${against} ${whole(theirs)}/s`,
    ratio: rate / theirs,
    target: `≥ ${least}×`,
    holds: rate / theirs >= least,
  };
}
