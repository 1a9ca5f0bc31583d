export interface Member {
  id: string;
  username: string;
  name: string;
  email: string;
  role: "user" | "admin";
}

/** Who is asking, and what they have unlocked. */
export interface Credentials {
  member: Member | null;
  sessionId: string | null;
  /** The admin who is really there, while they impersonate `member`. */
  impersonator?: Member;
  /** For each project whose password they gave, that password's stamp. */
  unlocked: Record<string, string>;
  /** The live share link that they came by. It counts only on that link's own pages and grants. */
  shareLink?: { id: string; projectIds: string[]; expiresAt: Date | null };
  /** The review link that they came by, which counts in the same way. A closed one has no project. */
  reviewLink?: { id: string; projectId: string | null };
  /** The member's own domain that they came to, where there is no one else's work. */
  domain?: { origin: string; ownerId: string };
}

/** The two public origins, as this viewer reaches them. */
export interface Origins {
  app: string;
  /** May hold a `*`. */
  content: string;
}

export interface Viewer extends Credentials {
  origins: Origins;
}

export interface MemberViewer extends Viewer {
  member: Member;
  sessionId: string;
}

export const ANONYMOUS: Credentials = { member: null, sessionId: null, unlocked: {} };

export function isAdmin({ member }: Credentials): boolean {
  return member?.role === "admin";
}

export function isOnThisHost({ domain }: Credentials, memberId: string): boolean {
  return !domain || domain.ownerId === memberId;
}

/** The origin that the viewer is at. */
export function originOf({ domain, origins }: Viewer): string {
  return domain?.origin ?? origins.app;
}

export function displayName(person: { name: string; username: string }): string {
  return person.name || person.username;
}
