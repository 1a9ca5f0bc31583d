import { useRevalidator } from "@remix-run/react";
import { useEffect } from "react";
import type { EmailStatus } from "~/domain/messages/answers.server";
import { RowButton } from "~/ui/list-controls";

interface AnswerEmailProps {
  messageId: string;
  to: string;
  status: EmailStatus;
  canEmail: boolean;
}

const REFRESH_MS = 2000;

/** Whether a request's share link was emailed, with a way to send it again. */
export function AnswerEmail({ messageId, to, status, canEmail }: AnswerEmailProps) {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (status !== "sending") return;
    const timer = setInterval(() => navigator.onLine && revalidate(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [status, revalidate]);

  const text: Record<EmailStatus, string> = {
    unsent: canEmail
      ? "No email of this link is on record."
      : "This site cannot send email, so send the link yourself.",
    sending: `Emailing it to ${to}...`,
    retrying: `Not emailed yet: the mail server did not take it. This site will keep trying.`,
    failed: "Not emailed: the mail server did not take it.",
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
