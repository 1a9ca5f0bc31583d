import { useFetcher } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import type { Arrival } from "~/domain/courses/places/place";
import type { PlayableCourse } from "~/domain/courses/views";
import { MAX_STOPS, stopsNeedTab } from "~/domain/projects/tour/views";
import type { TourPageData } from "~/http/tour-page.server";
import { isRejection } from "~/ui/form-state";
import { onSaved } from "~/ui/saves";
import { Player, type PlayerControl } from "../courses/player";
import { ProjectCover } from "../projects/cover";
import { HANDED_OVER, MarkButton } from "./mark-button";
import { type Marked, type Marking, StopForm } from "./stop-form";
import { STATUS_TEXTS, StopRows } from "./stop-rows";

export function TourEditor({ course, ...page }: Omit<TourPageData, "course"> & { course: PlayableCourse }) {
  const { project, tour, stops, editing } = page;
  const [marked, setMarked] = useState<Marked>();
  const player = useRef<PlayerControl>(null);
  const form = useRef<HTMLElement>(null);

  useEffect(() => {
    const handed: Marked | null = JSON.parse(sessionStorage.getItem(HANDED_OVER) ?? "null");
    sessionStorage.removeItem(HANDED_OVER);
    if (handed) setMarked(handed);
  }, []);
  useEffect(() => {
    if (marked) form.current?.querySelector<HTMLElement>("[name=title]")?.focus();
  }, [marked]);
  useEffect(() => {
    const element = form.current?.querySelector("form");
    return element ? onSaved(element, () => setMarked(undefined)) : undefined;
  });

  // A preview is also the check, so it tries every stop.
  const tried = { ...tour, stops: tour.stops.map((stop) => ({ ...stop, opens: true })) };
  return (
    <>
      <Player
        key={course.id}
        course={course}
        cover={<ProjectCover project={project} />}
        tour={tried}
        playsApart
        control={player}
        tools={(stage, stop) => (
          <MarkButton
            stage={stage}
            onMark={(mark) => {
              player.current?.leave();
              setMarked({ courseId: course.id, mark });
            }}
          >
            {stop ? (
              <Check key={stage.frame?.key} id={stop.id} course={course.id} arrival={stage.arrival} />
            ) : (
              "Play to the part that you want to show."
            )}
          </MarkButton>
        )}
      />
      <div className="tour-editor">
        <section ref={form} id="editing">
          <h2>{editing ? "Edit stop" : "Add a stop"}</h2>
          {stops.length >= MAX_STOPS && !editing ? (
            <p>A tour can have {MAX_STOPS} stops. Delete one to add another.</p>
          ) : (
            <StopForm
              marking={markingIn(course)}
              path={page.path}
              places={page.places}
              editing={editing}
              marked={marked}
              rule={page.rule}
            />
          )}
        </section>
        <section>
          <h2>Stops</h2>
          <p className="hint">
            {stops.length > 0
              ? "To link to a stop from your write-up, copy its link and put it on some words there."
              : "None yet. Three to five make a good minute."}
          </p>
          <StopRows stops={stops} pageUrl={page.pageUrl} playsInTab={stopsNeedTab(course)} />
        </section>
      </div>
    </>
  );
}

function markingIn(course: PlayableCourse): Marking {
  if (stopsNeedTab(course)) return "never";
  return course.frameset ? "in a preview" : "in play";
}

/** Says how reopening a stop went, and has the server note it. */
function Check({ id, course, arrival }: { id: string; course: string; arrival: Arrival | undefined }) {
  const { submit, data } = useFetcher();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each opening is reported once
  useEffect(() => {
    if (arrival) submit({ intent: "check", id, course, arrival }, { method: "POST" });
  }, [arrival]);
  if (!arrival) return "Checking this stop...";
  return `${STATUS_TEXTS[arrival]}${isRejection(data) ? " This could not be saved. Preview it again later." : ""}`;
}
