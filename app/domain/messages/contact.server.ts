import { z } from "zod";
import { db } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { contactSubmissions } from "~/platform/schema/messages";
import { emailField } from "../accounts/forms";
import { line, paragraphs, requiredLine } from "../fields";

export const contactForm = z.object({
  name: requiredLine("Name", 100),
  email: emailField,
  subject: line("Subject", 200),
  message: paragraphs("Message", 5000).refine(Boolean, "Message is required."),
});

export function submitContact(submission: z.output<typeof contactForm>, ipAddress: string): void {
  db()
    .insert(contactSubmissions)
    .values({ id: newId(), ...submission, ipAddress })
    .run();
}
