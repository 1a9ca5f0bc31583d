import { artefactsAt } from "~/domain/projects/artefacts/views";
import { type Phase, TEMPLATES } from "~/domain/projects/process";
import type { ProjectDetails } from "~/domain/projects/views";
import { Artefacts } from "../artefacts/artefacts";
import { Writing } from "../artefacts/writing";

export function hasProcess(details: ProjectDetails): boolean {
  return details.process !== "" || filledPhases(details).length + artefactsAt(details, "process").length > 0;
}

export function ProcessPanel({ details }: { details: ProjectDetails }) {
  const phases = filledPhases(details);
  return (
    <>
      <Writing field="process_details" html={details.process} />
      {phases.length > 0 && (
        <ol className="phases" aria-label={TEMPLATES[details.template].name}>
          {phases.map(({ key, name, number }) => (
            <li key={key} value={number} style={{ counterSet: `phase ${number}` }}>
              <header>
                <p className="phase-number">{TEMPLATES[details.template].name}</p>
                <h3>{name}</h3>
              </header>
              <div className="stack">
                <Writing field={key} html={details.phases[key] ?? ""} />
                <Artefacts artefacts={artefactsAt(details, key)} />
              </div>
            </li>
          ))}
        </ol>
      )}
      <Artefacts artefacts={artefactsAt(details, "process")} />
    </>
  );
}

/** Each keeps its number in the template, whichever are left out. */
function filledPhases(details: ProjectDetails): (Phase & { number: number })[] {
  const phases: Phase[] = TEMPLATES[details.template].phases;
  return phases
    .map((phase, index) => ({ ...phase, number: index + 1 }))
    .filter(({ key }) => details.phases[key] || artefactsAt(details, key).length > 0);
}
