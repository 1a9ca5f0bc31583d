import { type ReactNode, useEffect, useRef, useState } from "react";
import { figureOf } from "~/domain/projects/figures";
import type { Measure } from "~/domain/projects/impact";
import { measureIn } from "~/domain/projects/measure-fields";
import { useFormState } from "~/ui/form-state";
import { useScripted } from "~/ui/use-scripted";
import { Figure } from "../projects/impact-figure";

/** One metric's fields, followed by the tile that they make. Without scripts, it shows what was last sent. */
export function WithPreview({ slot, children }: { slot: string; children: ReactNode }) {
  const { values } = useFormState();
  const scripted = useScripted();
  const box = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<Record<string, unknown>>();

  function read(): void {
    const controls = box.current?.querySelectorAll<HTMLInputElement>("input, select") ?? [];
    setTyped(Object.fromEntries([...controls].map(({ name, value }) => [name, value.trim()])));
  }
  // Something may have been typed before the scripts arrived.
  useEffect(read, []);

  const fields = typed ?? values;
  const measure = { ...measureIn(fields, slot), value: String(fields[slot] ?? "").trim() };
  const figure = figureOf(measure);
  return (
    <div ref={box} onChange={read}>
      {children}
      {(measure.value || measure.after) && (
        <div className="figure-preview">
          <p className="hint">Visitors will see{scripted ? "" : " (updated when you save)"}</p>
          <dl className="figures">
            <Figure figure={figure} />
          </dl>
          {!figure.value && <p className="hint">{whyNoHeadline(measure)}</p>}
        </div>
      )}
    </div>
  );
}

function whyNoHeadline({ name, value, before }: Measure): string {
  if (!name) return "Type a figure to give it a headline.";
  if (value) return "Your figure is left out, because it does not agree with the before and after.";
  if (name === "completionRate") return "For a headline, give the rate as a percentage.";
  if (!before) return "For a headline, add a before, or type the figure.";
  const direction = name === "engagementIncrease" ? "rise" : "fall";
  return `There is no headline, because these do not show a clear ${direction} in one unit.`;
}
