import type { ReviewPageData } from "~/http/review-page.server";
import { TextField } from "~/ui/fields";

export type Guest = NonNullable<ReviewPageData["guest"]>;

export function NameField() {
  return <TextField name="name" label="Your name" autoComplete="name" required />;
}

/** Without it, an owner whose session has ended would be taken for a guest at the guests' address. */
export function OwnerField() {
  return <input type="hidden" name="as_owner" value="on" />;
}

export function EmailField({ guest }: { guest: Guest }) {
  if (!guest.mayGiveEmail) return null;
  return (
    <>
      <TextField name="email" type="email" label="Email (optional)" autoComplete="email" hint={hintFor(guest)} />
      {!guest.email && <input type="hidden" name="had_no_email" value="on" />}
    </>
  );
}

function hintFor({ email, isConfirmed, isMuted }: Guest): string {
  if (!email) return "Only if you want replies by email. Nobody here sees it.";
  if (isMuted) return "You have stopped its emails. The link in any of them starts them again.";
  return isConfirmed
    ? "Replies are sent here. Clear it to stop them."
    : "Waiting for you to open the email that confirms it.";
}
