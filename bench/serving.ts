import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../scripts/support/client";
import type { Site } from "../scripts/support/site";
import { inRounds, MB, memoryRise, openDescriptors, type Row, run, throughput, whole } from "./measuring";
import { startNginx } from "./nginx";
import { writePackage } from "./packages";

/** A course's worth of real, minified script and styles: this project's own build, which holds React and H5P. */
const TEXTS = Object.fromEntries(
  readdirSync("build", { recursive: true, encoding: "utf8" })
    .filter((path) => /^(client|stage)\/.*\.(js|css)$/.test(path) && statSync(join("build", path)).size > 20_000)
    .map((path) => [path, join("build", path)]),
);

export async function servingRows(site: Site): Promise<Row[]> {
  const media = { "small.png": randomBytes(30 * 1024), "video.mp4": randomBytes(5 * MB) };
  const texts = Object.fromEntries(Object.entries(TEXTS).map(([name, path]) => [name, readFileSync(path)]));
  const owner = await Client.member(site);
  const id = await owner.createProject();
  const upload = await owner.uploadCourse(id, readFileSync(await writePackage("serving.zip", { ...media, ...texts })));
  const root = new URL(".", upload.json.scorm_url);

  const nginx = await startNginx(media);
  try {
    const compare = async (work: string, name: string, least: number): Promise<Row> => {
      const [ours = 0, theirs = 0] = await inRounds(
        [() => throughput(root.origin, [root.pathname + name]), () => throughput(nginx.origin, [`/${name}`])],
        5,
      );
      return {
        work,
        measured: `${whole(ours)}/s`,
        baseline: `nginx ${whole(theirs)}/s`,
        ratio: ours / theirs,
        target: `≥ ${least}×`,
        holds: ours / theirs >= least,
      };
    };
    return [
      await compare("A 30 KB course file", "small.png", 0.25),
      await compare("A 5 MB video", "video.mp4", 0.5),
      await compression(root, "gzip, deflate, br"),
      await compression(root, "gzip"),
      await revocation(owner, id),
      await slowDownloads(site, root),
    ];
  } finally {
    nginx.stop();
  }
}

async function compression(root: URL, accepted: string): Promise<Row> {
  let [sent, gzip] = [0, 0];
  for (const [name, path] of Object.entries(TEXTS)) {
    const [response] = await once(get(root + name, { headers: { "Accept-Encoding": accepted } }), "response");
    sent += Buffer.concat(await response.toArray()).length;
    gzip += (await run("gzip", ["-6", "-n", "-c", path], { encoding: "buffer" })).stdout.length;
  }
  return {
    work: `Scripts and styles sent, to a client that takes ${accepted}`,
    measured: `${whole(sent)} bytes`,
    baseline: `gzip -6 ${whole(gzip)} bytes`,
    ratio: sent / gzip,
    target: "≤ 1×",
    holds: sent <= gzip,
  };
}

async function revocation(owner: Client, projectId: string): Promise<Row> {
  const link = (await owner.post("/api/share-links", { label: "Bench", project_ids: [projectId] })).json;
  const reader = new Client(owner.site);
  const page = await reader.get(/\/s\/\w+\/(?!message)\w+/.exec((await reader.get(link.url)).text)?.[0] ?? "");
  const file = new URL("small.png", /http[^"\\]*__stage__/.exec(page.text)?.[0]);
  const rate = await throughput(file.origin, [file.pathname]);

  const load = throughput(file.origin, [file.pathname], { seconds: 2 }).catch(() => "refusals are expected");
  await sleep(700);
  await owner.delete(`/api/share-links/${link.id}`);
  const { status } = await fetch(file);
  await load;
  return {
    work: "A private file, revoked under load",
    measured: `${whole(rate)}/s, then ${status}`,
    target: "closed at once",
    holds: status === 404,
  };
}

async function slowDownloads(site: Site, root: URL): Promise<Row> {
  const before = openDescriptors(site);
  const rise = await memoryRise(site, async () => {
    const requests = Array.from({ length: 200 }, () =>
      get(`${root}video.mp4`, { agent: false }, (response) => response.pause()).on("error", () => {}),
    );
    await sleep(4000);
    for (const request of requests) request.destroy();
  });
  await sleep(1000);
  const leaked = Math.max(openDescriptors(site) - before, 0);
  return {
    work: "200 stalled downloads",
    measured: `+${whole(rise)} MB, ${leaked} descriptors left`,
    target: "flat, none left",
    holds: rise < 64 && leaked === 0,
  };
}
