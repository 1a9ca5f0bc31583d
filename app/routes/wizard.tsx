import type { MetaFunction } from "@remix-run/node";
import { Outlet, useLoaderData, useLocation } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import type { WizardData } from "~/components/wizard/step-form";
import { revisionOf } from "~/domain/revisions.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { draftOf } from "~/domain/wizard/drafts.server";
import { savedAnswers } from "~/domain/wizard/flow.server";
import { STEP_NAMES, STEPS, type Step } from "~/domain/wizard/steps";
import { forMembers } from "~/http/audience.server";

const stepAt = (pathname: string): Step => STEP_NAMES.find((step) => pathname.split("/")[2] === step) ?? "about";

export const meta: MetaFunction = ({ location, matches }) =>
  pageTitle(matches, `${STEPS[stepAt(location.pathname)]} · Portfolio wizard`);

export const loader = forMembers(
  ({ viewer }): WizardData => ({
    ...draftOf(viewer),
    revision: revisionOf(savedAnswers(viewer)),
    rules: { course: UPLOAD_KINDS.course.rule(), resume: UPLOAD_KINDS.wizardResume.rule() },
  }),
);

export default function Wizard() {
  const step = stepAt(useLocation().pathname);
  const index = STEP_NAMES.indexOf(step);
  return (
    <Page width="text">
      <div className="wizard-progress">
        <p className="eyebrow">{`Step ${index + 1} of ${STEP_NAMES.length}: ${STEPS[step]}`}</p>

        <progress aria-label="Wizard progress" max={100} value={index * 20} />
      </div>
      <Outlet context={useLoaderData<typeof loader>()} />
    </Page>
  );
}
