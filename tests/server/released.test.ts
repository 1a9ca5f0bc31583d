import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { RELEASES, settingsFor, unpackSite } from "../support/released";
import { Client, command, raw, rootOf, start, startSite } from "../support/server";

const WAYS = {
  "data and uploads folders": unpackSite,
  async backup(release, settings) {
    expect(await command(settings, "restore", release.path("backup.zip"))).toMatchObject({ code: 0 });
  },
};

/** A private grant's expiry, and so its signature, moves on every ten minutes. */
const withoutExpiry = (json) =>
  JSON.parse(JSON.stringify(json).replace(/(\.(?:session|password)-[\w-]+)\.\w+\.[\w-]{22}/g, "$1"));

describe.each(RELEASES)("release $name", (release) => {
  const { projects, links, pending } = release;

  describe.each(Object.keys(WAYS))("its %s", (way) => {
    const settings = settingsFor(release);
    const site = {};
    const as = (who) => Object.assign(new Client(site), { cookies: new Map(release.cookies[who]) });

    beforeAll(async () => {
      await WAYS[way](release, settings);
      Object.assign(site, await startSite(settings));
    });
    afterAll(async () => {
      await site.close();
      rmSync(join(settings.DATA_DIR, ".."), { recursive: true });
      expect(site.output()).not.toContain("Error while");
    });

    test("the API gives every field that it gave, to the same sessions", async () => {
      const answers = JSON.stringify(release.answers)
        .replaceAll(release.origins.app, site.url)
        .replaceAll(release.origins.content, site.contentUrl);
      for (const { who, path, status, json } of JSON.parse(answers)) {
        const answer = await as(who).get(path);
        expect([answer.status, withoutExpiry(answer.json)], path).toMatchObject([status, withoutExpiry(json)]);
      }
    });

    test("every content URL gives the same bytes", async () => {
      for (const [path, digest] of Object.entries(release.files)) {
        const { status, body } = await raw(site.contentUrl + path);
        expect([status, digest && createHash("sha256").update(body).digest("hex")], path).toEqual([200, digest]);
      }
    });

    test.each([
      ["ben", links.open, "Dear Acme"],
      ["ben", links.project, "Locked"],
      ["visitor", links.revoked, "This link has closed"],
      ["visitor", `/project/${projects.locked}`, "Play course"],
      ["visitor", "/search?q=lifting&tags=Onboarding", "Safe lifting"],
      ["visitor", "/search?q=ana", "/portfolio/ana"],
      ["visitor", "/portfolio/ana?kind=course", "/portfolio/ana/safe-lifting"],
      ["visitor", "/portfolio/ana/safe-lifting", "Play course"],
      ["visitor", pending.invitation, "Create Account"],
      ["visitor", pending.reset, "ben"],
      ["ana", "/account/inbox", "A note to Ana."],
      ["ana", `/project/course/${projects.full}`, "Go back to this package"],
      ["ben", "/wizard/resume", "first.zip"],
      ["admin", "/admin/log", "Hid the project"],
      ["admin", "/admin/settings", "Sample Studio"],
    ])("the %s opens %s", async (who, path, words) => {
      expect((await as(who).get(path)).text).toContain(words);
    });

    test("a password, a held upload and a previous package can still be used", async () => {
      const fresh = settingsFor(release);
      onTestFinished(() => rmSync(join(fresh.DATA_DIR, ".."), { recursive: true }));
      await WAYS[way](release, fresh);
      const site = await start(fresh);
      const ana = new Client(site);
      await ana.post("/api/login", { email_or_username: "ana", password: pending.password });
      const id = await ana.createProject({ visibility: "draft", project_image_held: pending.heldImage });
      expect((await raw((await ana.get(`/api/projects/${id}`)).json.image_path)).status).toBe(200);
      const restore = () => ana.post(`/api/projects/${projects.full}/restore-course`);
      expect((await raw(`${rootOf((await restore()).json.project)}v.txt`)).text).toBe("previous");
      expect((await command(site.env, "doctor")).code).toBe(0);
    });
  });

  test("its data export imports whole", async () => {
    const heir = await Client.member(await start());
    await heir.submit("/api/profile/import", {
      archive: new File([readFileSync(release.path("export.zip"))], "a.zip"),
    });
    const before = release.answers.find(({ path }) => path === "/api/profile").json;
    const after = (await heir.get("/api/profile")).json;

    const pick = (record, names) => names.split(" ").map((name) => record[name]);
    const profileOf = (profile) => pick(profile, "name title bio skills tools theme availability resume_filename");
    const projectOf = (project) => [
      pick(project, "title description client role audience kind year url tags tools image_url created_at"),
      pick(project, "content process_details process_template phases impact_summary measures allow_download"),
      project.course && pick(project.course, "title tool standard width height"),
      project.artefacts.map((artefact) => pick(artefact, "kind place title caption alt name")),
    ];
    expect(profileOf(after)).toEqual(profileOf(before));
    expect(after.projects.map(projectOf)).toEqual(before.projects.map(projectOf));
    for (const { course } of after.projects.filter((project) => project.course))
      expect((await raw(course.launch_url)).status).toBe(200);
  });
});
