import type { EmailStatus } from "~/domain/messages/answers.server";
import { RowButton } from "~/ui/list-controls";
import { useRefresh } from "~/ui/use-refresh";

interface AnswerEmailProps {
  messageId: string;
  to: string;
  status: EmailStatus;
  canEmail: boolean;
}

const REFRESH_MS: Partial<Record<EmailStatus, number>> = { sending: 2000, retrying: 10_000 };

/** Whether a request's share link was emailed, with a way to send it again. */
export function AnswerEmail({ messageId, to, status, canEmail }: AnswerEmailProps) {
  useRefresh(REFRESH_MS[status]);

  const text: Record<EmailStatus, string> = {
    unsent: canEmail
      ? "No email of this link is on record."
      : "This site is not set up to email links, so send this one yourself.",
    sending: `Emailing it to ${to}...`,
    retrying: `Not emailed yet: the mail server did not take it. This site will keep trying.`,
    failed: `Not emailed: the mail server would not take it. Check that ${to} is right, or send the link another way.`,
    sent: `Emailed to ${to}.`,
  };
  return (
    <div className="actions">
      <p className="hint" aria-live="polite">
        {text[status]}
      </p>
      {canEmail && status !== "sending" && (
        <RowButton fields={{ intent: "resend", id: messageId }}>
          {status === "unsent" ? "Email it" : "Send again"}
        </RowButton>
      )}
    </div>
  );
}
