import { expect, test } from "vitest";
import { parseOrRefuse } from "~/domain/fields";
import { saveArtefact } from "~/domain/projects/artefacts/editing.server";
import { artefactForm } from "~/domain/projects/artefacts/forms";
import { viewProject } from "~/domain/projects/views.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { editProject, newMember, newProject, refusalOf, VISITOR } from "../support/domain";
import { pdf, video } from "../support/files";
import { siteForEachTest } from "../support/site";
import { hold, opens } from "../support/uploads";

siteForEachTest();

async function addArtefact(owner, id, { file, captions, ...fields }) {
  const held = {
    file_held: file && (await hold(owner, UPLOAD_KINDS.artefact, file)),
    captions_held: captions && (await hold(owner, UPLOAD_KINDS.captions, captions)),
  };
  saveArtefact(owner, id, parseOrRefuse(artefactForm, { ...fields, ...held }));
}

test.each([
  ["nothing in it", {}, "Choose a file, or give a link."],
  [
    "a web page named as a PNG",
    { file: new File(["<html><script>alert(1)</script>"], "a.png") },
    "An artefact can be a JPG",
  ],
  ["a broken SVG named as a PNG", { file: new File(["<svg onload=alert(1)>"], "a.png") }, "The SVG is damaged"],
  ["a photo named as a video", { file: video("photo.mp4", "heic") }, "is a HEIC photo"],
  ["notes for captions", { file: video(), captions: new File(["notes"], "a.vtt") }, "has no captions in it"],
  ["a script for a link", { url: "javascript:alert(1)" }, "must be a web address"],
])("an artefact with %s is refused with its cause", async (_what, fields, message) => {
  const owner = newMember();
  const id = await newProject(owner);
  expect((await refusalOf(() => addArtefact(owner, id, fields))).message).toContain(message);
  expect(viewProject(owner, id).details.artefacts).toEqual([]);
});

test("a password closes a project's artefacts", async () => {
  const owner = newMember();
  const id = await newProject(owner);
  await addArtefact(owner, id, { file: pdf() });
  const [{ url }] = viewProject(VISITOR, id).details.artefacts;
  expect(opens(url)).toBe(true);
  await editProject(owner, id, { password: "open sesame" });
  expect([opens(url), viewProject(VISITOR, id).details]).toEqual([false, null]);
});

test("measures are kept through other edits, and incomplete ones are refused", async () => {
  const measures = [
    { name: "completionRate", before: "61", after: "92", level: 1, basis: "measured" },
    { label: "Errors a week", value: "4", level: 4, basis: "projected" },
  ];
  const owner = newMember();
  const id = await newProject(owner, { impact_summary: "Better", measures });
  await editProject(owner, id, { title: "Renamed" });
  expect(viewProject(owner, id).details.impact.measures).toMatchObject(measures);
  const refusal = async (list) => (await refusalOf(() => editProject(owner, id, { measures: list }))).message;
  expect(await refusal([{ value: "4" }])).toBe("Your metric 1 needs a name.");
  expect(await refusal([{ label: "Errors" }])).toContain("needs a figure");
  expect(await refusal([{ label: "Errors", value: "1", level: 5 }])).toContain("Kirkpatrick level must be");
});
