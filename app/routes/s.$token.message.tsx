import { data, type HeadersFunction, type MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { MessageForm } from "~/components/sharing/message-form";
import { ShareFrame } from "~/components/sharing/share-frame";
import { shareMeta } from "~/components/site/meta";
import { createMessage, messageForm } from "~/domain/messages/inbox.server";
import { sharedDesigner } from "~/domain/sharing/shared-pages.server";
import { forAnyone } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { limitAction } from "~/http/rate-limits.server";
import { SHARE_HEADERS } from "~/http/share-pages.server";

/** The form lies under the link's own path, so the secret is in no query and the log already leaves it out. */
export const loader = forAnyone(({ viewer, param }) =>
  data({ designer: sharedDesigner(viewer, param("token")) }, { headers: SHARE_HEADERS }),
);

export const action = forAnyone(({ request, viewer, param }) => {
  const { id, path } = sharedDesigner(viewer, param("token"));
  return submitForm(request, messageForm, async (written) => {
    await limitAction(request, "contact");
    await createMessage(id, undefined, written);
    return redirectWithNotice(request, path, "Thank you. Your message has been sent.");
  });
});

export { clientAction } from "~/components/site/client-action";

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const meta: MetaFunction<typeof loader> = ({ data }) => shareMeta(data?.designer, "Send a message");

export default function SharedMessage() {
  const { designer } = useLoaderData<typeof loader>();
  return (
    <ShareFrame designer={designer} width="text" isCounted={false}>
      <MessageForm designer={designer} />
    </ShareFrame>
  );
}
