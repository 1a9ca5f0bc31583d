import { Link } from "@remix-run/react";
import { type ManagedStop, type StopStatus, stopAnchor } from "~/domain/projects/tour/views";
import { CopyButton } from "~/ui/copy-button";
import { DeleteControl, MoveButtons, useListLink } from "~/ui/list-controls";
import { StopPicture } from "./stop-list";

export const STATUS_TEXTS: Record<StopStatus, string> = {
  exact: "Opens exactly there.",
  near: "Opens at that slide or lesson.",
  none: "This course cannot be opened there. Visitors see the note and the picture alone.",
  unchecked: "Not checked yet. Preview it, and it is checked as it opens.",
  missing: "Hidden from visitors: its place is not in the course as it is now. Edit it to choose another.",
};

interface StopRowsProps {
  stops: ManagedStop[];
  /** The address of the project's page. */
  pageUrl: string;
  /** Such a course cannot be framed, and so cannot be checked. */
  playsInTab: boolean;
}

export function StopRows({ stops, pageUrl, playsInTab }: StopRowsProps) {
  const link = useListLink();
  return (
    <ol className="rows stop-rows">
      {stops.map((stop, index) => {
        const { id, title, status } = stop;
        return (
          <li key={id}>
            <div className="row-main">
              <h3 dir="auto">
                {index + 1}. {title}
              </h3>
              {stop.note && <p dir="auto">{stop.note}</p>}
              <StopPicture stop={stop} />
              <p className="stop-status" data-status={status}>
                {status === "unchecked" && playsInTab
                  ? "This course opens in its own tab, where it cannot be checked for you. Preview it to see."
                  : STATUS_TEXTS[status]}
                {status === "none" && !stop.picture && " Give it a picture."}
              </p>
            </div>
            <div className="row-acts">
              {stops.length > 1 && (
                <MoveButtons id={id} name={title} isFirst={index === 0} isLast={index === stops.length - 1} />
              )}
              {status !== "missing" && (
                <>
                  <Link to={`${link({})}#${stopAnchor(stop)}`} className="button quiet" aria-label={`Preview ${title}`}>
                    Preview
                  </Link>
                  <CopyButton text={`${pageUrl}#${stopAnchor(stop)}`} label="Copy link" className="button quiet" />
                </>
              )}
              <Link to={`${link({ edit: id })}#editing`} className="button quiet" aria-label={`Edit ${title}`}>
                Edit
              </Link>
              <DeleteControl id={id} name={title} question={`Delete the stop “${title}”?`} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}
