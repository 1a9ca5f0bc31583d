import { Link } from "@remix-run/react";
import { CircleAlert, CircleCheck, Eye, Lightbulb } from "lucide-react";
import { coursePagePath, type Finding } from "~/domain/courses/check-up/finding";

const LEVELS = {
  problem: { Icon: CircleAlert, name: "Affects playing" },
  privacy: { Icon: Eye, name: "Privacy" },
  advice: { Icon: Lightbulb, name: "Worth a look" },
};

/** Under the owner's own player. It starts open only when something affects playing. */
export function CheckUpSummary({ project, findings }: { project: { id: string }; findings: Finding[] }) {
  const count =
    findings.length === 0
      ? "nothing to fix"
      : `${findings.length} ${findings.length === 1 ? "thing" : "things"} to look at`;
  return (
    <details className="check-up" open={findings.some(({ level }) => level === "problem")}>
      <summary>
        <strong>Course check-up: {count}.</strong> Only you see this.
      </summary>
      <Findings findings={findings} />
      <Link to={coursePagePath(project)}>Full check-up and versions</Link>
    </details>
  );
}

export function Findings({ findings }: { findings: Finding[] }) {
  return (
    <ul className="findings">
      {findings.length === 0 && (
        <li data-level="healthy">
          <CircleCheck aria-hidden />
          <p>
            The check-up found nothing to fix. It reads the files and does not play them, so play the course once
            yourself.
          </p>
        </li>
      )}
      {findings.map(({ level, title, advice, items, more }) => {
        const { Icon, name } = LEVELS[level];
        return (
          <li key={title + advice} data-level={level}>
            <Icon role="img" aria-label={name} />
            <div>
              <strong>{title}</strong>
              <p>{advice}</p>
              <ul>
                {items.map((item) => (
                  <li key={item}>{item}</li>
                ))}
                {Boolean(more) && <li>and {more} more</li>}
              </ul>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
