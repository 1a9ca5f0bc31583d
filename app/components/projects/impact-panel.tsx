import type { Impact, Tile } from "~/domain/projects/impact";
import { Prose } from "~/ui/prose";
import { TagList } from "~/ui/tag-list";
import { Figure } from "./impact-figure";

export function ImpactPanel({ impact, figures }: { impact: Impact; figures: Tile[] }) {
  return (
    <>
      {figures.length > 0 && (
        <dl className="figures">
          {figures.map((figure, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two may share a label, and the list never reorders
            <Figure key={index} figure={figure} />
          ))}
        </dl>
      )}
      <Prose html={impact.summary} />
      <TagList names={impact.tags} label="Impact tags" />
    </>
  );
}
