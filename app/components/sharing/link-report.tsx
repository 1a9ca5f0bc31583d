import { Link } from "@remix-run/react";
import {
  type Counts,
  type DayCounts,
  EVENTS,
  type LinkSummary,
  type SharedProject,
  TOUR_EVENTS,
} from "~/domain/sharing/views";
import { Day } from "~/ui/day";

const NAMES = {
  opened: "Opened",
  played: "Played",
  completed: "Completed",
  tour_begun: "Tours begun",
  tour_finished: "Tours finished",
};

export function LinkStatus({ link: { state, expiresAt } }: { link: LinkSummary }) {
  if (state !== "open") return <span className="badge">{state === "revoked" ? "Revoked" : "Expired"}</span>;
  return (
    <span className="badge">
      {expiresAt ? (
        <span>
          Open until <Day date={expiresAt} />
        </span>
      ) : (
        "Open"
      )}
    </span>
  );
}

export function countsText(counts: Counts): string {
  return [...EVENTS.map((event) => `${NAMES[event]} ${counts[event]}`), toursText(counts)].filter(Boolean).join(" · ");
}

function toursText({ tour_begun: begun, tour_finished: finished }: Counts): string {
  return begun + finished > 0 ? `Tours begun ${begun} · Tours finished ${finished}` : "";
}

export function Totals({ counts }: { counts: Counts }) {
  return (
    <dl className="figures totals">
      {[...EVENTS, ...(toursText(counts) ? TOUR_EVENTS : [])].map((event) => (
        <div key={event}>
          <dt>{NAMES[event]}</dt>
          <dd>{counts[event]}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ProjectCounts({ link: { projects, removedCounts } }: { link: LinkSummary }) {
  const applies = ({ tracks, counts }: SharedProject, index: number): boolean =>
    index <= ["nothing", "plays", "completions"].indexOf(tracks) || counts[EVENTS[index] ?? "opened"] > 0;
  return (
    <table className="counts">
      <Headings first="Project" />
      <tbody>
        {projects.map((project) => (
          <tr key={project.id}>
            <th scope="row" dir="auto">
              <Link to={`?project=${project.id}`} preventScrollReset>
                {project.title}
              </Link>{" "}
              {project.isWithheld && <span className="badge">Not shown</span>}
              {toursText(project.counts) && <p className="hint">{toursText(project.counts)}</p>}
            </th>
            {EVENTS.map((event, index) => (
              <td key={event}>{applies(project, index) ? project.counts[event] : "n/a"}</td>
            ))}
          </tr>
        ))}
        {EVENTS.some((event) => removedCounts[event] > 0) && (
          <tr>
            <th scope="row">Projects no longer in this link</th>
            {EVENTS.map((event) => (
              <td key={event}>{removedCounts[event]}</td>
            ))}
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** The table below the bars holds the same figures, for those who cannot use them. */
export function DailyChart({ days }: { days: DayCounts[] }) {
  const active = days.filter((day) => EVENTS.some((event) => day[event] > 0));
  const tallest = Math.max(1, ...days.flatMap((day) => EVENTS.map((event) => day[event])));
  if (active.length === 0) return <p className="hint">Nothing has been counted in this period.</p>;
  return (
    <figure className="chart">
      <figcaption>
        {EVENTS.map((event) => (
          <span key={event}>
            <i data-event={event} /> {NAMES[event]}
          </span>
        ))}
      </figcaption>
      <div
        className="chart-bars"
        data-top={tallest}
        role="img"
        aria-label={`Bars by day. There was activity on ${active.length} of ${days.length} days.`}
      >
        {days.map((day) => (
          <div key={day.day} title={`${day.day}: ${countsText(day)}`}>
            {EVENTS.map((event) => (
              <i key={event} data-event={event} style={{ height: `${(100 * day[event]) / tallest}%` }} />
            ))}
          </div>
        ))}
      </div>
      <p className="chart-axis hint">
        <Day date={new Date(days[0]?.day ?? 0)} /> <Day date={new Date(days.at(-1)?.day ?? 0)} />
      </p>
      <details className="disclosure">
        <summary>Show as a table</summary>
        <table className="counts">
          <Headings first="Day" />
          <tbody>
            {active.map((day) => (
              <tr key={day.day}>
                <th scope="row">
                  <Day date={new Date(day.day)} />
                </th>
                {EVENTS.map((event) => (
                  <td key={event}>{day[event]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}

function Headings({ first }: { first: string }) {
  return (
    <thead>
      <tr>
        {[first, ...EVENTS.map((event) => NAMES[event])].map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
