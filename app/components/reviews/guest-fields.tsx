import type { ReviewPageData } from "~/http/review-page.server";
import { TextField } from "~/ui/fields";

export type Guest = NonNullable<ReviewPageData["guest"]>;

export function NameField() {
  return <TextField name="name" label="Your name" autoComplete="name" required />;
}

export function EmailField({ guest }: { guest: Guest }) {
  if (!guest.mayGiveEmail) return null;
  return <TextField name="email" type="email" label="Email (optional)" autoComplete="email" hint={hintFor(guest)} />;
}

function hintFor({ email, isConfirmed, isMuted }: Guest): string {
  if (!email) return "Only if you want replies by email. Nobody here sees it.";
  if (isMuted) return "You have stopped its emails. The link in any of them starts them again.";
  return isConfirmed
    ? "Replies are sent here. Clear it to stop them."
    : "Waiting for you to open the email that confirms it.";
}
