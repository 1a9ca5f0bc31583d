import { artefactsAt } from "~/domain/projects/artefacts/views";
import type { ProjectDetails } from "~/domain/projects/views";
import { TagList } from "~/ui/tag-list";
import { Artefacts } from "../artefacts/artefacts";
import { Writing } from "../artefacts/writing";
import { Figure } from "./impact-figure";

export function ImpactPanel({ details }: { details: ProjectDetails }) {
  const { impact, figures } = details;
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
      <Writing field="impact_summary" html={impact.summary} />
      <Artefacts artefacts={artefactsAt(details, "impact")} />
      <TagList names={impact.tags} label="Impact tags" />
    </>
  );
}
