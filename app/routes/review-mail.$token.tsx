import { data, type HeadersFunction, type MetaFunction, redirect } from "@remix-run/node";
import { useLoaderData, useSubmit } from "@remix-run/react";
import { useEffect } from "react";
import { NOT_INDEXED } from "~/components/site/meta";
import { Page } from "~/components/site/page";
import { recipientByToken, setEmails } from "~/domain/reviews/mailing.server";
import { forAnyone } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { SHARE_HEADERS } from "~/http/share-pages.server";
import { RowButton } from "~/ui/list-controls";

export const meta: MetaFunction = () => [{ title: "Emails about a review" }, NOT_INDEXED];

export const loader = forAnyone(({ url, param }) => {
  const { isConfirmed, isMuted, reviewerId } = recipientByToken(param("token"));
  const state = isMuted ? "stopped" : isConfirmed ? "on" : "unconfirmed";
  return data({ state, isOwner: !reviewerId, stops: url.searchParams.has("stop") } as const, {
    headers: SHARE_HEADERS,
  });
});

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

/** A mail program's own button posts here too, and may be answered with no redirect. Anything but a start stops them. */
export const action = forAnyone(async ({ request, url, param }) => {
  const recipient = recipientByToken(param("token"));
  const isWanted = (await readFields(request)).emails === "on";
  setEmails(recipient, isWanted);
  // A tab that stayed at the address that stops them would do so again when it was reloaded.
  return isWanted ? redirect(url.pathname, 303) : null;
});

export { clientAction } from "~/components/site/client-action";

const HEADINGS = { unconfirmed: "Confirm your address", on: "Emails are on", stopped: "Emails have stopped" };

export default function ReviewMail() {
  const { state, isOwner, stops } = useLoaderData<typeof loader>();
  const submit = useSubmit();
  // Mail filters fetch each link in an email, so loading this page changes nothing by itself.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is sent once, as the page opens
  useEffect(() => {
    if (stops && state === "on") submit({ emails: "off" }, { method: "POST", replace: true });
  }, []);
  return (
    <Page width="text" header={null}>
      <h1 aria-live="polite">{HEADINGS[state]}</h1>
      <p className="lead">
        {isOwner ? "New comments on this review" : "Replies to your comments"} {state === "on" ? "come" : "would come"}{" "}
        a few at a time, with one reminder before any due date.
      </p>
      <RowButton fields={{ emails: state === "on" ? "off" : "on" }} className="button primary">
        {{ unconfirmed: "Confirm", on: "Stop these emails", stopped: "Start them again" }[state]}
      </RowButton>
    </Page>
  );
}
