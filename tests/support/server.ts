import { execFile } from "node:child_process";
import { request } from "node:http";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { Client } from "../../scripts/support/client";
import { startSite } from "../../scripts/support/site";
import { plainCourse } from "./packages";

export { Client, PASSWORD } from "../../scripts/support/client";
export { storedFiles } from "./files";
export { startSite };

/** A real server with an empty database, for the tests of one file. An error in its log fails them. */
export function siteForFile(settings = {}) {
  const site = {};
  beforeAll(async () => {
    Object.assign(site, await startSite(settings));
  });
  afterAll(async () => {
    await site.close();
    expect(site.output().match(/Error while.*(\n.*){0,4}/g)).toBeNull();
  });
  return site;
}

/** A new member's project with a course in it. */
export async function publish(site, { course = plainCourse(), owner, ...fields } = {}) {
  const designer = owner ?? (await Client.member(site));
  const id = await designer.createProject(fields);
  const upload = await designer.uploadCourse(id, course);
  expect(upload.json.error).toBeUndefined();
  return { owner: designer, id, project: upload.json.project, root: rootOf(upload.json.project) };
}

export const rootOf = (project) => new URL(".", project.scorm_url).href;

/** Sends exactly the path and headers given, and does not decode the answer, which `fetch` would. */
export function raw(url, { headers = {}, method = "GET", path, body: sent } = {}) {
  const target = new URL(url);
  return new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port: target.port, method, path: path ?? target.pathname + target.search };
    request({ ...options, headers: { Host: target.host, ...headers } }, async (response) => {
      const body = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode, headers: response.headers, body, text: body.toString() });
    })
      .on("error", reject)
      .end(sent);
  });
}

/** Runs the `coursefolio` command, and resolves however it exits. */
export function command(env, ...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, ["bin/coursefolio.js", ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, text: stdout + stderr }),
    );
  });
}

/** A site for one test. */
export async function start(settings) {
  const site = await startSite(settings);
  onTestFinished(site.close);
  return site;
}
