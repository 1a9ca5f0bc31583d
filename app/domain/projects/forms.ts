import { z } from "zod";
import { checkbox, line, onField, paragraphs, requiredLine, secret } from "../fields";

/** It is pasted from emails and chat, so the spaces that come along are dropped. */
const projectPassword = secret("Password").transform((password) => password.trim());

const fields = z.object({
  title: requiredLine("Title", 200),
  description: paragraphs("Description", 2000),
  is_password_protected: checkbox("is_password_protected"),
  password: projectPassword,
  members_skip_password: checkbox("members_skip_password"),
  course_zip_held: line("The uploaded course", 40),
  remove_course: checkbox("remove_course"),
  launch_page: z.string("launch_page must be text.").default(""),
});

export type ProjectChanges = z.output<typeof fields>;

/** On a project that has a password, a blank one keeps it. */
export function projectForm({ hasPassword }: { hasPassword: boolean }) {
  return fields.refine(
    (form) => !form.is_password_protected || hasPassword || form.password !== "",
    onField("password", "Password is required when project is password protected."),
  );
}

export const unlockForm = z.object({ password: projectPassword.refine(Boolean, "Password cannot be empty.") });
