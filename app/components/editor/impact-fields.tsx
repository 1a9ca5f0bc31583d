import { type ReactNode, useState } from "react";
import { IMPACT_TAGS, KIRKPATRICK, MAX_OWN_METRICS, METRIC_NAMES, METRICS } from "~/domain/projects/impact";
import { ChipGroup } from "~/ui/choices";
import { Select, TextField } from "~/ui/fields";
import { useFormState } from "~/ui/form-state";
import { WithPreview } from "./impact-preview";
import { WritingField } from "./writing-field";

const UNSTATED = { value: "", label: "Not stated" };
const LEVELS = [
  UNSTATED,
  ...Object.entries(KIRKPATRICK).map(([value, name]) => ({ value, label: `${value}: ${name}` })),
];
const BASES = [UNSTATED, { value: "measured", label: "Measured" }, { value: "projected", label: "Projected" }];

export function ImpactFields() {
  return (
    <>
      <WritingField
        name="impact_summary"
        label="Impact summary"
        hint="What changed. It is needed once you give a metric or an impact tag."
      />
      {METRIC_NAMES.map((name) => (
        <WithPreview key={name} slot={name}>
          <TextField name={name} label={METRICS[name].label} hint={`For example, ${METRICS[name].example}`} />
          <Folded summary="Before and after, level and basis" holds={(field) => field.startsWith(`${name}_`)}>
            <fieldset className="metric" aria-describedby={`${name}-label`}>
              <MeasureFields slot={name} />
            </fieldset>
          </Folded>
        </WithPreview>
      ))}
      <OwnMetrics from={1} />
      <ChipGroup
        name="impact_tags"
        label="Impact tags"
        options={IMPACT_TAGS.map((tag) => ({ value: tag, label: tag }))}
      />
    </>
  );
}

/** Each holds the way to add the next, so adding one needs no script. */
function OwnMetrics({ from }: { from: number }) {
  if (from > MAX_OWN_METRICS) return null;
  const slot = `metric${from}`;
  return (
    <Folded
      summary={from === 1 ? "Add a metric of your own" : "Add another metric"}
      holds={(field) => Number(/^metric(\d)/.exec(field)?.[1]) >= from}
    >
      <WithPreview slot={slot}>
        <fieldset className="metric" aria-label={`Your metric ${from}`}>
          <TextField name={`${slot}_label`} label="What was counted" />
          <TextField name={slot} label="Figure" />
          <MeasureFields slot={slot} />
        </fieldset>
      </WithPreview>
      <OwnMetrics from={from + 1} />
    </Folded>
  );
}

function MeasureFields({ slot }: { slot: string }) {
  return (
    <>
      <TextField name={`${slot}_before`} label="Before" />
      <TextField name={`${slot}_after`} label="After" />
      <Select name={`${slot}_level`} label="Kirkpatrick level" options={LEVELS} />
      <Select name={`${slot}_basis`} label="Basis" options={BASES} />
    </>
  );
}

/** Open from the start if any field that it holds is filled in, and whenever one is wrong. */
function Folded({
  summary,
  holds,
  children,
}: {
  summary: string;
  holds: (field: string) => boolean;
  children: ReactNode;
}) {
  const { values, errors } = useFormState();
  const [isFilled] = useState(Object.entries(values).some(([field, value]) => holds(field) && value));
  return (
    <details className="disclosure" open={isFilled || Object.keys(errors).some(holds) || undefined}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
