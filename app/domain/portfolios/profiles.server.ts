import { eq, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { users } from "~/platform/schema/accounts";
import { displayName, type Viewer } from "../accounts/viewer";
import { PUBLIC } from "../files/grants.server";
import { findFileInSlot } from "../files/records.server";
import { documentUrl, filePicture } from "../files/views.server";
import { listedProjectsOf } from "../projects/listing.server";
import { type Designer, messagePath, type Portfolio, type Profile, portfolioPath, type Resume } from "./views";

/** A member's whole row. It never goes to a page. */
export type Account = typeof users.$inferSelect;

const key = sql.placeholder("key");
const byId = prepared((database) => database.select().from(users).where(eq(users.id, key)).prepare());
const byUsername = prepared((database) =>
  database.select().from(users).where(sql`lower(${users.username}) = ${key}`).prepare(),
);

export function getAccount(id: string): Account {
  const account = byId().get({ key: id });
  if (!account) throw new Refusal("User profile not found.", { status: 404 });
  return account;
}

export function findAccountByUsername(username: string): Account | undefined {
  return byUsername().get({ key: username.trim().toLowerCase() });
}

export function designerOf(viewer: Viewer, id: string): Designer {
  return asDesigner(viewer, getAccount(id));
}

export function viewPortfolio(viewer: Viewer, username: string): Portfolio {
  const account = findAccountByUsername(username);
  if (!account)
    throw new Refusal(`Portfolio Not Found\nUser not found with username: ${username.slice(0, 60)}`, { status: 404 });
  return {
    ...asProfile(viewer, account),
    projects: listedProjectsOf(viewer, account.id),
    isOwn: viewer.member?.id === account.id,
  };
}

export function asProfile(viewer: Viewer, account: Account): Profile {
  const { bio, skills, tools, linkedinUrl: linkedin, websiteUrl: website, processStatement, impactStatement } = account;
  return {
    ...asDesigner(viewer, account),
    bio,
    availability: account.availability,
    messagePath: messagePath(account),
    skills,
    tools,
    linkedin,
    website,
    processStatement,
    impactStatement,
    resume: resumeOf(viewer, account.id),
  };
}

export function resumeOf({ origins }: Viewer, memberId: string): Resume | null {
  const file = findFileInSlot({ kind: "resume", ownerId: memberId });
  if (!file) return null;
  return {
    name: file.name,
    url: documentUrl(origins, file, PUBLIC),
    isPdf: file.mediaType === "application/pdf",
    updatedAt: file.createdAt,
  };
}

/** A profile as its form's fields. */
export function savedProfileFields(account: Account) {
  return {
    name: account.name,
    professional_title: account.professionalTitle,
    bio: account.bio,
    linkedin_url: account.linkedinUrl,
    website_url: account.websiteUrl,
    skills: account.skills,
    tools: account.tools,
    process_statement: account.processStatement,
    impact_statement: account.impactStatement,
    avatar_path: account.avatarUrl,
    avatar_mode: account.avatarUrl ? "url" : "upload",
  };
}

function asDesigner({ origins }: Viewer, account: Account): Designer {
  const file = account.avatarUrl ? undefined : findFileInSlot({ kind: "avatar", ownerId: account.id });
  const avatar = file ? filePicture(origins, file, PUBLIC) : account.avatarUrl ? { src: account.avatarUrl } : null;
  const { id, username, professionalTitle: title, theme, isOutOfSearch } = account;
  return {
    id,
    path: portfolioPath(account),
    isOutOfSearch,
    username,
    name: displayName(account),
    title,
    avatar,
    theme,
  };
}
