import { MapPin } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Mark } from "~/stage/player-messages";
import type { Stage } from "../courses/use-stage";

export const HANDED_OVER = "coursefolio:mark";

interface MarkButtonProps {
  stage: Stage;
  onMark(mark: Mark): void;
  children?: ReactNode;
}

export function MarkButton({ stage, onMark, children }: MarkButtonProps) {
  const [state, setState] = useState<"asking" | "failed">();
  async function press(): Promise<void> {
    setState("asking");
    const mark = stage.status === "ready" ? await stage.mark(true) : undefined;
    setState(mark ? undefined : "failed");
    if (mark) onMark(mark);
  }
  return (
    <div className="player-tools">
      <button type="button" className="button" aria-busy={state === "asking"} onClick={press}>
        <MapPin aria-hidden /> Add this place to the tour
      </button>
      <p className="hint" role="status">
        {state === "failed" ? "The course did not answer. Check your connection, and try again." : children}
      </p>
    </div>
  );
}

/** On a project's own page. The tour's page is loaded afresh, so that a private course can play in it. */
export default function HandOverButton({ stage, courseId, to }: { stage: Stage; courseId: string; to: string }) {
  function handOver(mark: Mark): void {
    sessionStorage.setItem(HANDED_OVER, JSON.stringify({ courseId, mark }));
    location.assign(to);
  }
  return <MarkButton stage={stage} onMark={handOver} />;
}
