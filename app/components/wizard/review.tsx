import { Link } from "@remix-run/react";
import { missingFromSample, STEPS, type Step, stepPath } from "~/domain/wizard/steps";
import { Notice } from "~/ui/notice";
import { useWizard } from "./step-form";

export function Review() {
  const { answers, held, isStarted } = useWizard();
  const lacks = missingFromSample(answers);
  const rows: [Step, (string | undefined)[]][] = [
    ["about", [answers.name, answers.professional_title, answers.bio]],
    ["work-sample", [answers.title, answers.description, held.course_zip?.name]],
    ["tools", [answers.tools.join(", ")]],
    ["process", [answers.process_statement]],
    ["impact", [answers.impact_statement]],
  ];
  return (
    <section className="stack">
      <h2>Review your answers</h2>
      {!isStarted && (
        <Notice tone="info">
          No draft is in progress. These answers come from your profile, and your projects are in{" "}
          <Link to="/account/projects">your account</Link>.
        </Notice>
      )}
      {lacks && <Notice tone="info">The work sample lacks {lacks}, so it will be skipped.</Notice>}
      <dl className="review">
        {rows.map(([step, lines]) => (
          <div key={step}>
            <dt>{STEPS[step]}</dt>
            <dd dir="auto">{lines.filter(Boolean).join("\n") || <span className="hint">Not given</span>}</dd>
            <dd>
              <Link to={stepPath(step)} className="button quiet" aria-label={`Change ${STEPS[step]}`}>
                Change
              </Link>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
