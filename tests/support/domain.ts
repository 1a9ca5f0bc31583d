import { randomUUID } from "node:crypto";
import { expect, onTestFinished, vi } from "vitest";
import { projectChanges } from "~/api/projects.server";
import { findSessionByToken, startSession } from "~/domain/accounts/sessions.server";
import { ANONYMOUS } from "~/domain/accounts/viewer";
import { saveSettings } from "~/domain/admin/settings.server";
import { createProject, updateProject } from "~/domain/projects/editing.server";
import { projectsOf } from "~/domain/projects/listing.server";
import { findProject } from "~/domain/projects/records.server";
import { withText } from "~/domain/projects/text.server";
import { viewOf } from "~/domain/projects/views.server";
import { siteSettings } from "~/domain/settings/settings.server";
import { db } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { users } from "~/platform/schema/accounts";
import { jobs } from "~/platform/schema/jobs";
import { PASSWORD } from "../../scripts/support/client";

export const VISITOR = { ...ANONYMOUS, origins: { app: "http://folio.test", content: "http://content.test" } };

export const registrationOf = (username) => ({
  username,
  email: `${username.toLowerCase()}@example.com`,
  password: PASSWORD,
});

/** A new member, as the viewer that they are once logged in. They have no password, since hashing one is slow. */
export function newMember(username = `m${randomUUID().slice(0, 8)}`, role = "user") {
  const member = { id: newId(), username, email: registrationOf(username).email, role };
  db()
    .insert(users)
    .values({ ...member, passwordHash: "" })
    .run();
  return { ...VISITOR, ...findSessionByToken(startSession(member)) };
}

export const newAdmin = (username = "boss") => newMember(username, "admin");

/** Returns its id. It takes the API's fields. */
export const newProject = async (owner, fields = {}) =>
  (await createProject(owner, await projectChanges(owner, { title: "Ladder safety", ...fields }))).id;

export const editProject = async (owner, id, fields) => {
  const base = withText(findProject(id));
  return updateProject(owner, base, await projectChanges(owner, fields, base));
};

export const ownProjectViews = (owner) => projectsOf(owner.member.id).map((project) => viewOf(owner, project));

export const changeSettings = (admin, changes) => saveSettings(admin, { ...siteSettings(), ...changes });

export const queuedJobs = () => db().select().from(jobs).all();

/** The refusal that `work` must end in. */
export async function refusalOf(work) {
  const outcome = await Promise.resolve()
    .then(work)
    .catch((error) => error);
  expect(outcome).toBeInstanceOf(Refusal);
  return outcome;
}

/** Stops the date for the rest of the test, and returns the way to move it on. Timers stay real. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  return (ms) => vi.setSystemTime(Date.now() + ms);
}
