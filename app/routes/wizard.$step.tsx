import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { STEP_SCREENS } from "~/components/wizard/steps";
import { stepFormWithUploads, stepNamed, submitStep } from "~/domain/wizard/flow.server";
import { forMembers } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";

export const loader = forMembers(({ param }) => ({ step: stepNamed(param("step")) }));

export const action = forMembers((context) => {
  const step = stepNamed(context.param("step"));
  return submitWithUploads(context, stepFormWithUploads(context.viewer, step), async (submission, failed) => {
    const next = await submitStep(context.viewer, step, submission, failed);
    if (!next) return null;
    return next.notice ? redirectWithNotice(context.request, next.path, next.notice) : redirect(next.path, 303);
  });
});

export { clientAction } from "~/components/site/client-action";

export default function WizardStep() {
  const Screen = STEP_SCREENS[useLoaderData<typeof loader>().step];
  return <Screen />;
}
