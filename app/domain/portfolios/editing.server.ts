import { isDeepStrictEqual } from "node:util";
import { eq, sql } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { quoted } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { users, wizardDrafts } from "~/platform/schema/accounts";
import { files } from "~/platform/schema/uploads";
import type { Account } from "../accounts/records.server";
import { findAccountByUsername, getAccount } from "../accounts/records.server";
import { assertStillAuthorized } from "../accounts/sessions.server";
import type { MemberViewer } from "../accounts/viewer";
import { keepForWizard } from "../files/held-uploads.server";
import { emptySlot, fillSlot, findFileInSlot, type Slot } from "../files/records.server";
import { writeAbout } from "./about.server";
import type { ProfileChanges } from "./forms";
import { indexProfileChange } from "./indexing.server";
import { savedProfileFields, viewPortfolio } from "./profiles.server";
import type { Portfolio } from "./views";

export function ownPortfolio(viewer: MemberViewer, username: string, page = 1): Portfolio {
  if (findAccountByUsername(username)?.id !== viewer.member.id)
    throw new Refusal("You are not authorized to edit this portfolio.", { status: 403 });
  return viewPortfolio(viewer, username, page);
}

/** Returns whether anything changed. */
export function updateProfile(viewer: MemberViewer, changes: ProfileChanges): boolean {
  return transaction(() => writeProfile(viewer, changes));
}

/** For use inside a transaction. A field that is left out keeps its value. */
export function writeProfile(viewer: MemberViewer, changes: ProfileChanges): boolean {
  assertStillAuthorized(viewer);
  const account = getAccount(viewer.member.id);
  const picturesChanged = [
    changePicture(viewer, "avatar", changes.avatar_held, Boolean(changes.remove_avatar || changes.avatar_path)),
    changePicture(viewer, "logo", changes.logo_held, changes.remove_logo),
    changePicture(viewer, "banner", changes.banner_held, changes.remove_banner),
  ];
  const aboutChanged = writeAbout(account.id, changes);

  const differing = Object.entries(columnsFor(changes, account)).filter(([column, value]) => {
    return value !== undefined && !isDeepStrictEqual(value, account[column as keyof Account]);
  });
  if (differing.length === 0 && !aboutChanged && !picturesChanged.includes(true)) return false;

  db()
    .update(users)
    .set({ ...Object.fromEntries(differing), updatedAt: new Date() })
    .where(eq(users.id, account.id))
    .run();
  indexProfileChange(account);
  clearStaleWizardAnswers(account);
  return true;
}

function changePicture(
  viewer: MemberViewer,
  kind: "avatar" | "logo" | "banner",
  heldId?: string,
  isRemoved?: boolean,
): boolean {
  const slot: Slot = { kind, ownerId: viewer.member.id };
  const earlier = findFileInSlot(slot)?.id;
  if (heldId) fillSlot(viewer, slot, heldId, kind);
  else if (isRemoved) emptySlot(slot);
  return findFileInSlot(slot)?.id !== earlier;
}

/** A wizard draft that was left unfinished must not later undo this change. */
export function clearStaleWizardAnswers(before: Account): void {
  const [was, now]: Record<string, unknown>[] = [before, getAccount(before.id)].map(savedProfileFields);
  const changed = Object.keys(now ?? {}).filter((field) => !isDeepStrictEqual(was?.[field], now?.[field]));
  const removals = JSON.stringify(Object.fromEntries(changed.map((field) => [field, null])));
  db()
    .update(wizardDrafts)
    .set({ answers: sql`json_patch(${wizardDrafts.answers}, ${removals})` })
    .where(eq(wizardDrafts.userId, before.id))
    .run();
}

export function resumeSlot(viewer: MemberViewer): Slot {
  return { kind: "resume", ownerId: viewer.member.id };
}

/** A resume that is waiting in an unfinished wizard is older, and must not later replace this one. */
export function replaceResume(viewer: MemberViewer, heldId: string, field = "resume"): void {
  transaction(() => {
    fillSlot(viewer, resumeSlot(viewer), heldId, field);
    keepForWizard(viewer, files, "");
  });
}

/** Naming the file keeps a stale page from deleting a newer one. */
export function deleteResume(viewer: MemberViewer, fileId?: string): void {
  const current = findFileInSlot(resumeSlot(viewer));
  if (fileId && current && current.id !== fileId)
    throw new Refusal(`Your resume is now ${quoted(current.name)}, so nothing was deleted. Reload to see it.`, {
      status: 409,
    });
  usingReserve(() => emptySlot(resumeSlot(viewer)));
}

function columnsFor(changes: ProfileChanges, account: Account): Partial<Account> {
  const isRemoved = changes.remove_avatar && (changes.avatar_path ?? account.avatarUrl) === account.avatarUrl;
  return {
    name: changes.name,
    professionalTitle: changes.professional_title,
    bio: changes.bio,
    linkedinUrl: changes.linkedin_url,
    websiteUrl: changes.website_url,
    skills: changes.skills,
    tools: changes.tools,
    processStatement: changes.process_statement,
    impactStatement: changes.impact_statement,
    avatarUrl: changes.avatar_held || isRemoved ? "" : changes.avatar_path,
    theme: changes.theme,
    accentColor: changes.accent_color,
    typePairing: changes.type_pairing,
    projectGrid: changes.project_grid,
    wordmark: changes.wordmark,
    pitch: changes.pitch,
    availability: changes.availability,
    isOutOfSearch: changes.is_out_of_search,
  };
}
