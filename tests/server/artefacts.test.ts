import { expect, test } from "vitest";
import { addArtefact, pdf, picture, subtitles, video } from "../support/files";
import { Client, raw, siteForFile, storedFiles } from "../support/server";

const site = siteForFile();

async function newProject(fields) {
  const owner = await Client.member(site);
  const id = await owner.createProject(fields);
  return { owner, id, read: async (who = owner) => (await who.get(`/api/projects/${id}`)).json };
}

test("a phase holds pictures, PDFs, captioned video and links, in the owner's order", async () => {
  const { owner, id, read } = await newProject({ process_template: "addie" });
  const before = storedFiles(site);
  const place = "addie_design";
  await addArtefact(owner, id, { place, file: await picture(), alt: "A green wall", caption: "First try" });
  await addArtefact(owner, id, { place, file: pdf("board.txt") });
  await addArtefact(owner, id, { place, file: video(), captions: subtitles() });
  await addArtefact(owner, id, { place, url: "example.com/prototype" });
  const { artefacts } = await read();
  expect(artefacts).toMatchObject([
    { kind: "image", alt: "A green wall" },
    { kind: "pdf", name: "board.pdf" },
    { kind: "video" },
    { url: "https://example.com/prototype" },
  ]);
  expect((await raw(artefacts[2].captions_url)).text).toBe("WEBVTT\n\n1\n00:00:00.000 --> 00:00:02.500\nCafé\n");
  expect((await raw(artefacts[2].url, { headers: { Range: "bytes=4-7" } })).text).toBe("ftyp");

  await owner.submit(`/project/artefacts/${id}?index`, { intent: "move", way: "up", id: artefacts[1].id });
  await owner.submit(`/project/artefacts/${id}/${artefacts[0].id}`, { place, alt: "A wall" });
  expect((await read()).artefacts).toMatchObject([{ kind: "pdf" }, { kind: "image", alt: "A wall" }, {}, {}]);
  for (const one of artefacts) await owner.submit(`/project/artefacts/${id}?index`, { intent: "delete", id: one.id });
  expect(storedFiles(site)).toEqual(before);
});

test("a wrong artefact says what is wrong, and keeps the upload", async () => {
  const { owner, id, read } = await newProject();
  expect((await addArtefact(owner, id, { file: await picture("kept.png"), url: "javascript:alert(1)" })).text).toMatch(
    /must be a web address[\s\S]*kept\.png/,
  );
  expect((await addArtefact(await Client.member(site), id, { url: "example.com" })).status).toBe(403);
  expect((await read()).artefacts).toEqual([]);
});

test("switching template loses no writing, and shows only the chosen one's", async () => {
  const { owner, id, read } = await newProject({
    process_template: "addie",
    phases: { addie_design: "By ADDIE" },
    process_details: "In my words",
  });
  await addArtefact(owner, id, { place: "addie_design", url: "example.com/board" });
  await owner.put(`/api/projects/${id}`, { process_template: "sam", phases: { sam_design: "By SAM" } });
  const { text } = await new Client(site).get(`/project/${id}`);
  expect(["By SAM", "In my words", "example.com/board", "By ADDIE"].map((words) => text.includes(words))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  await owner.put(`/api/projects/${id}`, { process_template: "addie" });
  expect((await read()).phases).toEqual({ addie_design: "<p>By ADDIE</p>" });
});

test("the API takes and returns a project's measures", async () => {
  const measures = [{ name: "completionRate", before: "61", after: "92", level: 1, basis: "measured" }];
  const { read } = await newProject({ impact_summary: "Better", measures });
  expect((await read()).measures).toMatchObject(measures);
});
