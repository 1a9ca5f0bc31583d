import type { RefObject } from "react";
import { PLAYER_FRAME } from "~/stage/plan";
import { PERMISSIONS, SANDBOX } from "../artefacts/frame-rights";
import type { Stage } from "./use-stage";

interface StageFrameProps {
  stage: Stage;
  element: RefObject<HTMLIFrameElement>;
  title: string;
  isShown: boolean;
}

/** It is covered until the stage has spoken, so that a visitor never sees the browser's error page. */
export function StageFrame({ stage: { frame, status, start }, element, title, isShown }: StageFrameProps) {
  if (!frame) return null;
  return (
    <>
      <iframe
        key={frame.key}
        ref={element}
        name={PLAYER_FRAME}
        title={title}
        src={frame.src}
        sandbox={SANDBOX}
        allow={`${PERMISSIONS}; unload *`}
        hidden={!isShown}
        onLoad={frame.onLoad}
      />
      {isShown && status !== "ready" && (
        <div className="player-status" role="status">
          {status === "loading" ? (
            <p className="hint">Loading the course...</p>
          ) : (
            <>
              <p>The course could not be loaded. Check your connection.</p>
              <button type="button" className="button primary" onClick={() => start()}>
                Try again
              </button>
            </>
          )}
        </div>
      )}
    </>
  );
}
