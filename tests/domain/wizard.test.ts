import { expect, test } from "vitest";
import { getAccount } from "~/domain/accounts/records.server";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { ownProjects } from "~/domain/projects/listing.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { draftOf } from "~/domain/wizard/drafts.server";
import { submitStep } from "~/domain/wizard/flow.server";
import { stepForm } from "~/domain/wizard/forms";
import { newMember } from "../support/domain";
import { plainCourse } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { hold } from "../support/uploads";

siteForEachTest();
const submit = (viewer, step, fields = {}) => submitStep(viewer, step, stepForm(step).parse(fields));

async function begin() {
  const viewer = newMember();
  await submit(viewer, "about", { name: "Maya", professional_title: "Designer", bio: "Hello" });
  return viewer;
}

test("an incomplete work sample is skipped, with a message", async () => {
  const viewer = await begin();
  await submit(viewer, "work-sample", { title: "No file" });
  expect((await submit(viewer, "resume")).notice.text).toContain(
    "The work sample was skipped because it lacked a file.",
  );
  expect([getAccount(viewer.member.id).name, ownProjects(viewer, 1).data]).toEqual(["Maya", []]);
});

test("going back over the work sample keeps its file, unless it is removed", async () => {
  const viewer = await begin();
  const held = await hold(viewer, UPLOAD_KINDS.course, new File([plainCourse()], "ladders.zip"));
  await submit(viewer, "work-sample", { title: "Ladders", course_zip_held: held });
  await submit(viewer, "work-sample", { title: "Renamed" });
  expect(draftOf(viewer).held).toMatchObject({ course_zip: { name: "ladders.zip" } });
  await submit(viewer, "work-sample", { title: "Renamed", remove_upload: "on" });
  expect(draftOf(viewer).held).toEqual({});
});

test("an old draft does not undo a later change to the profile", async () => {
  const viewer = await begin();
  updateProfile(viewer, { bio: "Written later" });
  await submit(viewer, "resume");
  expect(getAccount(viewer.member.id)).toMatchObject({ name: "Maya", bio: "Written later" });
});
