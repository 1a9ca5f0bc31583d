import { once } from "node:events";
import { createReadStream, readFileSync, rmSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Client } from "../scripts/support/client";
import type { Site } from "../scripts/support/site";
import { inRounds, longestWaitFor, MB, memoryRise, type Row, run, scratch, timed, whole } from "./measuring";
import { writeLargePackage } from "./packages";

export async function uploadRows(site: Site): Promise<Row[]> {
  const zip = await writeLargePackage(readFileSync("node_modules/react-dom/umd/react-dom.development.js"));
  const members = await Promise.all(Array.from({ length: 5 }, () => Client.member(site)));
  const ids = await Promise.all(members.map((member) => member.createProject()));
  const page = `${site.url}/project/${ids[0]}`;
  for (let warming = 0; warming < 50; warming++) await (await fetch(page)).text();

  let rise = 0;
  const longestWait = await longestWaitFor(page, async () => {
    rise = await memoryRise(site, () =>
      Promise.all(members.map((member, index) => upload(member, ids[index] ?? "", zip))),
    );
  });

  const [owner = new Client(site)] = members;
  const [ours = 0, theirs = 0] = await inRounds(
    [async () => settled(upload(owner, await owner.createProject(), zip)), () => unzipAndSync(zip)],
    5,
  );
  const size = `${(statSync(zip).size / MB).toFixed(0)} MB`;
  return [
    {
      work: `A ${size}, 3,000-file zip, last byte to playable`,
      measured: `${whole(ours)} ms`,
      baseline: `unzip and sync ${whole(theirs)} ms`,
      ratio: ours / theirs,
      target: "≤ 2×",
      holds: ours <= 2 * theirs,
    },
    { work: "Five at once: memory", measured: `+${whole(rise)} MB`, target: "≤ 200 MB", holds: rise <= 200 },
    {
      work: "Five at once: longest wait for a page",
      measured: `${whole(longestWait)} ms`,
      target: "≤ 250 ms",
      holds: longestWait <= 250,
    },
  ];
}

/** Returns the time from the last byte sent until the course's page has been fetched. */
async function upload(member: Client, projectId: string, zip: string): Promise<number> {
  const headers = {
    Cookie: `PHPSESSID=${member.cookies.get("PHPSESSID")}`,
    "Content-Type": "multipart/form-data; boundary=coursefolio-bench-boundary",
  };
  const sending = request(`${member.site.url}/api/projects/${projectId}/course`, { method: "POST", headers });
  const answered = once(sending, "response");
  await pipeline(async function* () {
    yield '--coursefolio-bench-boundary\r\nContent-Disposition: form-data; name="course_zip"; filename="large.zip"\r\n\r\n';
    yield* createReadStream(zip);
    yield "\r\n--coursefolio-bench-boundary--\r\n";
  }, sending);

  return timed(async () => {
    const answer = JSON.parse(Buffer.concat(await (await answered)[0].toArray()).toString());
    if (answer.error || !(await fetch(answer.project.course.launch_url)).ok)
      throw new Error(`The upload failed. ${answer.error}`);
  });
}

async function unzipAndSync(zip: string): Promise<number> {
  const folder = join(scratch, "unzipped");
  const time = await timed(() => run("sh", ["-c", 'unzip -q "$0" -d "$1" && sync', zip, folder]));
  rmSync(folder, { recursive: true });
  return settled(Promise.resolve(time));
}

/** Neither side is left to pay for the other's writes. */
async function settled(time: Promise<number>): Promise<number> {
  await time;
  await run("sync");
  return time;
}
