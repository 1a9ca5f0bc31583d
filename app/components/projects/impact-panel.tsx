import { type Impact, METRIC_NAMES, METRICS } from "~/domain/projects/impact";
import { Prose } from "~/ui/prose";
import { TagList } from "~/ui/tag-list";

export function ImpactPanel({ impact: { summary, metrics, tags } }: { impact: Impact }) {
  const given = METRIC_NAMES.filter((name) => metrics[name] !== undefined);
  return (
    <>
      {given.length > 0 && (
        <dl className="figures">
          {given.map((name) => (
            <div key={name}>
              <dt>{METRICS[name].label}</dt>
              <Figure text={withUnit(String(metrics[name]), METRICS[name].unit)} />
            </div>
          ))}
        </dl>
      )}
      <Prose html={summary} />
      <TagList names={tags} label="Impact tags" />
    </>
  );
}

function withUnit(text: string, unit: string): string {
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text).toLocaleString("en-US") + unit : text;
}

function Figure({ text }: { text: string }) {
  return <dd className={text.length > 16 ? "wordy" : undefined}>{text}</dd>;
}
