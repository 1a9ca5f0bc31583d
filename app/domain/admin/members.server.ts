import { and, asc, count, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { containsText, db, transaction } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { users } from "~/platform/schema/accounts";
import { deleteAccount, refuseIfLastAdmin, setEmail } from "../accounts/credentials.server";
import { emailField } from "../accounts/forms";
import { countAdmins } from "../accounts/members.server";
import type { Account } from "../accounts/records.server";
import { getAccount } from "../accounts/records.server";
import { displayName, isAdmin, type MemberViewer, type Viewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { line, oneOf, requiredLine } from "../fields";
import { alphabetical } from "../labels/sorting.server";
import { type Paged, type PageRequest, paged, pageFields } from "../paging";
import { clearStaleWizardAnswers } from "../portfolios/editing.server";
import { profileFields } from "../portfolios/forms";
import { indexProfileChange } from "../portfolios/indexing.server";
import { formValues, type SavedForm } from "../revisions.server";

const SORTS = {
  name: () => alphabetical(sql`iif(${users.name} = '', ${users.username}, ${users.name})`),
  email: () => alphabetical(users.email),
  role: () => users.role,
  created_at: () => users.createdAt,
};

export const memberQuery = z.object({
  ...pageFields(10),
  /** An email filter if it holds an @, and otherwise a name filter. */
  q: line("The search", 254),
  name: line("name", 254),
  email: line("email", 254),
  role: oneOf("role", ["any", "user", "admin"], "any"),
  sort_by: oneOf("sort_by", ["name", "email", "role", "created_at"], "created_at"),
  sort_order: oneOf("sort_order", ["asc", "desc"], "desc"),
});

export type MemberQuery = z.output<typeof memberQuery>;

export function listMembers(viewer: Viewer, query: Omit<MemberQuery, "pastEnd"> & PageRequest): Paged<Account> {
  if (!isAdmin(viewer))
    throw new Refusal("Access Denied.", { advice: "Only admins can list users.", status: viewer.member ? 403 : 401 });
  const [name, email] = query.q.includes("@") ? [query.name, query.q] : [query.q || query.name, query.email];
  const matching = and(
    containsText(sql`${users.name} || ' ' || ${users.username}`, name),
    containsText(users.email, email),
    query.role === "any" ? undefined : eq(users.role, query.role),
  );
  const direction = query.sort_order === "asc" ? asc : desc;
  const total = db().select({ total: count() }).from(users).where(matching).get()?.total ?? 0;
  return paged(query, total, (limit, offset) =>
    db()
      .select()
      .from(users)
      .where(matching)
      .orderBy(direction(SORTS[query.sort_by]()), direction(sql`rowid`))
      .limit(limit)
      .offset(offset)
      .all(),
  );
}

export const memberForm = z.object({
  name: requiredLine("Name", 100),
  email: emailField,
  role: z.enum(["user", "admin"], "Role must be user or admin."),
  professional_title: line("Professional Title", 120),
  bio: profileFields.shape.bio,
});

export function editableMember({
  id,
  username,
  name,
  email,
  role,
  professionalTitle,
  bio,
  createdAt,
  lastLogin,
}: Account) {
  const member = { id, username, name, email, role, professional_title: professionalTitle, bio, createdAt, lastLogin };
  return { ...member, values: formValues(savedMember(member)) };
}

export function savedMember(member: z.output<typeof memberForm> & { id: string; username: string }): SavedForm {
  const { id, email, role, professional_title, bio } = member;
  return { id, values: { name: displayName(member), email, role, professional_title, bio } };
}

export type EditableMember = ReturnType<typeof editableMember>;

export function updateMember(viewer: MemberViewer, id: string, changes: z.output<typeof memberForm>): void {
  transaction(() => {
    const account = getAccount(id);
    const before = editableMember(account);
    const { name, role, professional_title: professionalTitle, bio } = changes;
    if (role !== "admin") refuseIfLastAdmin(id, "demoted", "role");
    setEmail(id, changes.email);
    db().update(users).set({ name, role, professionalTitle, bio, updatedAt: new Date() }).where(eq(users.id, id)).run();
    indexProfileChange(account);
    clearStaleWizardAnswers(account);

    const changed = (Object.keys(changes) as (keyof typeof changes)[]).filter(
      (field) => changes[field] !== before[field],
    );
    const described = changed.map((field) => (field === "role" ? `role (now ${role})` : field.replace("_", " ")));
    if (changed.length > 0) logAdminAction(viewer, `Edited ${before.username}: ${described.join(", ")}`);
  });
}

/** Such a member cannot be deleted. */
export function isSoleAdmin({ role }: Pick<Account, "role">): boolean {
  return role === "admin" && countAdmins() === 1;
}

export function removeMember(viewer: MemberViewer, id: string): void {
  const { username } = getAccount(id);
  deleteAccount(id, () => logAdminAction(viewer, `Deleted the member ${username}`));
}
