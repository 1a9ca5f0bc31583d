import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { MessageForm } from "~/components/sharing/message-form";
import { NOT_INDEXED } from "~/components/site/meta";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { createMessage, findRecipient, messageForm, requestForm } from "~/domain/messages/inbox.server";
import { pathFor } from "~/domain/own-domains/views";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { portfolioPath } from "~/domain/portfolios/views";
import { projectPath } from "~/domain/projects/views";
import { forVisitors } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { limitAction } from "~/http/rate-limits.server";

export const meta: MetaFunction = ({ matches }) => [...pageTitle(matches, "Send a message"), NOT_INDEXED];

export const loader = forVisitors(({ viewer, url, param }) => {
  const { account, project } = findRecipient(viewer, param("username"), url.searchParams.get("project"));
  return { designer: designerOf(viewer, account.id), projectTitle: project?.title };
});

export const action = forVisitors(({ request, viewer, url, param }) => {
  const { account, project } = findRecipient(viewer, param("username"), url.searchParams.get("project"));
  return submitForm(request, project ? requestForm : messageForm, async (written) => {
    await limitAction(request, "contact");
    await createMessage(account.id, project?.id, written);
    return redirectWithNotice(
      request,
      project ? projectPath(project) : pathFor(viewer, portfolioPath(account)),
      `Thank you. Your ${project ? "request" : "message"} has been sent.`,
    );
  });
});

export { clientAction } from "~/components/site/client-action";

export default function Message() {
  const { designer, projectTitle } = useLoaderData<typeof loader>();
  return (
    <Page width="text" designer={designer}>
      <MessageForm designer={designer} projectTitle={projectTitle} />
    </Page>
  );
}
