import type { CheckUp } from "~/domain/courses/check-up/finding";
import { Findings } from "./check-up";

export function CheckUpReport({ checkUp: { recognised, repairs, findings } }: { checkUp: CheckUp }) {
  return (
    <>
      <Findings findings={findings} />
      <h2>What was recognised</h2>
      <dl className="facts">
        {recognised.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {repairs.length > 0 && (
        <>
          <h2>What was repaired</h2>
          <ul>
            {[...new Set(repairs)].map((repair) => (
              <li key={repair}>{repair}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
