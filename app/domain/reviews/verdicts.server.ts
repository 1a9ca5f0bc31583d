import { isDeepStrictEqual } from "node:util";
import { db, transaction } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { verdicts } from "~/platform/schema/reviews";
import type { MemberViewer } from "../accounts/viewer";
import type { Entry } from "../portfolios/about";
import { aboutOf, saveEntry, writeAbout } from "../portfolios/about.server";
import type { NewVerdict } from "./forms";
import { queueDigests } from "./mailing.server";
import { type VerdictRow, verdictRows } from "./records.server";
import { isOwnAt, refuseUnlessOwner, type Seat, versionSeen, writerAt } from "./seats.server";
import type { Verdict } from "./views";

type Words = Pick<VerdictRow, "testimonial" | "name" | "role">;

/** It replaces the reviewer's earlier one on that version. Words that they no longer stand by leave the About page. */
export function giveVerdict(seat: Seat, given: NewVerdict): void {
  transaction(() => {
    const { reviewerId, name } = writerAt(seat, given.name);
    if (!reviewerId) throw new Refusal("You cannot review your own work. Send the link to someone else.");
    const version = versionSeen(seat, given.version);
    const earlier = verdictRows(seat.review.id).find((row) => row.reviewerId === reviewerId && row.version === version);
    if (earlier?.outcome === given.outcome && given.testimonial === undefined) return;
    const testimonial = (given.outcome === "approved" && given.testimonial) || "";
    const latest = {
      ...{ name, testimonial, outcome: given.outcome, createdAt: new Date() },
      role: testimonial && given.reviewer_role,
      hasConsent: testimonial !== "" && given.consent,
    };
    if (earlier && !(latest.hasConsent && isEntryOf(earlier, entryOf(latest)))) unpublish(seat.review.ownerId, earlier);
    db()
      .insert(verdicts)
      .values({ id: newId(), reviewId: seat.review.id, reviewerId, version, ...latest })
      .onConflictDoUpdate({ target: [verdicts.reviewerId, verdicts.version], set: latest })
      .run();
    queueDigests(seat.review.id, reviewerId);
  });
}

/** Copies it to the owner's About page, where it is theirs to move or remove. */
export function publishTestimonial(seat: Seat, verdictId: string): void {
  refuseUnlessOwner(seat);
  const row = verdictRows(seat.review.id).find(({ id }) => id === verdictId);
  if (!row?.hasConsent) throw new Refusal("Its writer has not agreed to this being published.", { status: 409 });
  saveEntry(seat.reader as MemberViewer, "testimonials", entryOf(row));
}

export function verdictsAt(seat: Seat): Verdict[] {
  const published = aboutOf(seat.review.ownerId).entries.testimonials;
  return verdictRows(seat.review.id).map((row) => {
    const { id, name, version, outcome, createdAt, testimonial: text, role, hasConsent } = row;
    const isOwn = isOwnAt(seat, row);
    const isPublished = published.some((entry) => isEntryOf(row, entry));
    return {
      ...{ id, name, version, outcome, createdAt, isOwn },
      isNew: seat.isOwner && createdAt > seat.review.seenAt,
      testimonial: text && (isOwn || seat.isOwner) ? { text, role, hasConsent, isPublished } : null,
    };
  });
}

function unpublish(ownerId: string, words: Words): void {
  writeAbout(ownerId, {
    testimonials: aboutOf(ownerId).entries.testimonials.filter((entry) => !isEntryOf(words, entry)),
  });
}

function entryOf({ testimonial: quote, name, role }: Words): Entry {
  return { quote, name, role };
}

function isEntryOf(words: Words, entry: Entry): boolean {
  return isDeepStrictEqual(entryOf(words), entry);
}
