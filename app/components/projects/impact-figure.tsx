import type { CSSProperties } from "react";
import { KIRKPATRICK, type Tile } from "~/domain/projects/impact";

/** One tile of a `.figures` list. */
export function Figure({ figure }: { figure: Tile }) {
  const { label, value, before, after, level, basis, bars } = figure;
  const notes = [
    basis && (basis === "measured" ? "Measured" : "Projected"),
    level && `Kirkpatrick level ${level}: ${KIRKPATRICK[level]}`,
  ];
  return (
    <div data-basis={basis || undefined}>
      <dt dir="auto">{label}</dt>
      {value ? (
        <dd style={{ "--letters": lettersPerLine(value) } as CSSProperties} dir="auto">
          {value}
        </dd>
      ) : (
        <dd className="before-after">
          {before ? <bdi>{before}</bdi> : "After:"} {before && <span>→ </span>}
          <bdi>{after}</bdi>
        </dd>
      )}
      {(value ? before || (after && after !== value) : bars) && <Comparison figure={figure} />}
      {(basis || level) && <dd className="hint">{notes.filter(Boolean).join(" · ")}</dd>}
    </div>
  );
}

/** A figure is sized to fit two lines, without breaking inside a number. */
function lettersPerLine(value: string): number {
  return Math.max(value.length / 1.6, ...value.split(/(?<!\d)\s|\s(?!\d)/).map(({ length }) => length));
}

/** The words carry the data, and the bars only draw it. With no headline, the words stand above. */
function Comparison({ figure }: { figure: Tile }) {
  const { bars } = figure;
  const rows = Object.entries({ Before: figure.before, After: figure.after });
  return (
    <dd className="comparison" aria-hidden={!figure.value || undefined}>
      {rows.map(
        ([name, text], index) =>
          text && (
            <p key={name}>
              <span>{name}</span> {figure.value && <bdi>{text}</bdi>}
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
