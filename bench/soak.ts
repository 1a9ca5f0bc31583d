import { readFileSync } from "node:fs";
import { Client, PASSWORD } from "../scripts/support/client";
import type { Site } from "../scripts/support/site";
import { median, type Row, residentMb, whole } from "./measuring";
import { writePackage } from "./packages";
import { oneOf, seeded, words } from "./random";

const STRETCHES = 5;
const REQUESTS_IN_A_STRETCH = 20_000;

/** Whether memory levels off under a mix of reading, playing, writing, uploading and refused requests. */
export async function soakRows(site: Site): Promise<Row[]> {
  const [owner, visitor, random] = [await Client.member(site), new Client(site), seeded(3)];
  const zip = readFileSync(await writePackage("soak.zip", { "a.js": words(random, 3000) }));
  const ids: string[] = [];
  for (let count = 0; count < 20; count++) ids.push(await owner.createProject({ content: words(random, 300) }));
  const [played = "", ...others] = ids;
  const { scorm_url: stage } = (await owner.uploadCourse(played, zip)).json;

  const mix: [weight: number, request: () => Promise<unknown>][] = [
    [400, () => visitor.get(new URL("a.js", stage).href)],
    [100, () => visitor.get(stage)],
    [150, () => visitor.get(`/project/${oneOf(random, ids)}`)],
    [50, () => visitor.get(`/portfolio/${owner.username}`)],
    [100, () => visitor.get(`/search?q=${words(random, 1)}`)],
    [100, () => visitor.get(`/api/projects/${oneOf(random, ids)}`)],
    [50, () => visitor.get(`/${words(random, 1)}`)],
    [46, () => owner.put(`/api/projects/${oneOf(random, others)}`, { content: words(random, 300) })],
    [2, () => owner.uploadCourse(oneOf(random, others), zip)],
    [2, () => new Client(site).post("/api/login", { email_or_username: owner.username, password: PASSWORD })],
  ];
  const requests = mix.flatMap(([weight, request]) => Array.from({ length: weight }, () => request));

  const levels: number[] = [];
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    const samples: number[] = [];
    for (let sent = 0; sent < REQUESTS_IN_A_STRETCH; sent += 8) {
      await Promise.all(Array.from({ length: 8 }, () => oneOf(random, requests)()));
      samples.push(residentMb(site));
    }
    levels.push(median(samples));
  }
  const growth = (levels.at(-1) ?? 0) / (levels.at(-3) ?? 1);
  return [
    {
      work: `Memory, in each ${whole(REQUESTS_IN_A_STRETCH)} of ${whole(STRETCHES * REQUESTS_IN_A_STRETCH)} mixed requests`,
      measured: `${levels.map(whole).join(", ")} MB`,
      baseline: "the third stretch",
      ratio: growth,
      target: "≤ 1.05×",
      holds: growth <= 1.05,
    },
  ];
}
