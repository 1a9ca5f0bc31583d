import type { CSSProperties } from "react";
import { barsFor, figuresOf, type Impact, KIRKPATRICK, type Measure } from "~/domain/projects/impact";
import { Prose } from "~/ui/prose";
import { TagList } from "~/ui/tag-list";

export function ImpactPanel({ impact }: { impact: Impact }) {
  const figures = figuresOf(impact);
  return (
    <>
      {figures.length > 0 && (
        <dl className="figures">
          {figures.map((measure, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two may share a label, and the list never reorders
            <Figure key={index} measure={measure} />
          ))}
        </dl>
      )}
      <Prose html={impact.summary} />
      <TagList names={impact.tags} label="Impact tags" />
    </>
  );
}

function Figure({ measure }: { measure: Measure }) {
  const { label, value, before, after, level, basis } = measure;
  const notes = [
    basis && (basis === "measured" ? "Measured" : "Projected"),
    level && `Kirkpatrick level ${level}: ${KIRKPATRICK[level]}`,
  ];
  return (
    <div data-basis={basis || undefined}>
      <dt dir="auto">{label}</dt>
      <dd style={{ "--letters": lettersPerLine(value) } as CSSProperties} dir="auto">
        {value}
      </dd>
      {(before || (after && after !== value)) && <Comparison measure={measure} />}
      {(basis || level) && <dd className="hint">{notes.filter(Boolean).join(" · ")}</dd>}
    </div>
  );
}

/** A figure is sized to fit two lines, without breaking inside a number. */
function lettersPerLine(value: string): number {
  return Math.max(value.length / 1.6, ...value.split(/(?<!\d)\s|\s(?!\d)/).map(({ length }) => length));
}

/** The words carry the data, and the bars only draw it. */
function Comparison({ measure }: { measure: Measure }) {
  const bars = barsFor(measure);
  const rows = Object.entries({ Before: measure.before, After: measure.after });
  return (
    <dd className="comparison">
      {rows.map(
        ([name, text], index) =>
          text && (
            <p key={name}>
              <span>{name}</span> <bdi>{text}</bdi>
              {bars && (
                <span className="bar" aria-hidden="true">
                  <span style={{ width: `${Math.round((bars[index] ?? 0) * 1000) / 10}%` }} />
                </span>
              )}
            </p>
          ),
      )}
    </dd>
  );
}
