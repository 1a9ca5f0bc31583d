import { useOutletContext } from "@remix-run/react";
import type { ReactNode } from "react";
import type { UploadRule } from "~/domain/files/upload";
import type { Draft } from "~/domain/wizard/drafts.server";
import { type Step, stepPath } from "~/domain/wizard/steps";
import { Autosave } from "~/ui/autosave";
import { Form, Submit } from "~/ui/form";
import { useSite } from "../site/use-site";

export interface WizardData extends Draft {
  revision: string;
  rules: { course: UploadRule; resume: UploadRule };
}

export function useWizard(): WizardData {
  return useOutletContext<WizardData>();
}

export function StepForm({
  step,
  heading,
  lead,
  shortcut,
  children,
}: {
  step: Step;
  heading: string;
  lead: string;
  /** A way round the wizard, offered before its questions. */
  shortcut?: ReactNode;
  children: ReactNode;
}) {
  const { answers, held, revision } = useWizard();
  return (
    <>
      <div className="intro">
        <h1>{heading}</h1>
        <p className="lead">{lead}</p>
      </div>
      {shortcut}
      <Form
        hasFiles
        values={{ ...answers, revision }}
        held={held}
        writer={useSite().member?.username}
        savedAt={stepPath(step)}
      >
        {children}
        {/* Next comes first in the markup, since Enter presses the first button. */}
        <div className="form-actions wizard-actions">
          <Submit name="go" value="next">
            {step === "resume" ? "Create Portfolio" : "Next"}
          </Submit>
          {step !== "about" && (
            <Submit name="go" value="back" className="button" busyLabel="Back">
              Back
            </Submit>
          )}
        </div>
        <div className="heading-row">
          <Submit name="go" value="later" className="button quiet" busyLabel="Finish later">
            Finish later
          </Submit>
          <Autosave to={`/hold${stepPath(step)}`} />
        </div>
      </Form>
    </>
  );
}
