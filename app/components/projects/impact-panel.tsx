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
              <dd>{`${metrics[name]}${/^[\d.,]+$/.test(String(metrics[name])) ? METRICS[name].unit : ""}`}</dd>
            </div>
          ))}
        </dl>
      )}
      <Prose html={summary} />
      <TagList names={tags} label="Impact tags" />
    </>
  );
}
