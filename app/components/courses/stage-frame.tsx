import type { RefObject } from "react";
import { PLAYER_FRAME } from "~/stage/plan";
import type { Stage } from "./use-stage";

/** Everything that courses use, except navigating the page around them. */
const SANDBOX =
  "allow-scripts allow-same-origin allow-forms allow-modals allow-popups allow-popups-to-escape-sandbox allow-downloads allow-pointer-lock allow-orientation-lock allow-presentation allow-storage-access-by-user-activation";
/** Never the microphone or the camera: one consent would cover every course on the site. */
const PERMISSIONS = "autoplay *; fullscreen *; clipboard-write *; encrypted-media *; picture-in-picture *; unload *";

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
        allow={PERMISSIONS}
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
              <button type="button" className="button primary" onClick={start}>
                Try again
              </button>
            </>
          )}
        </div>
      )}
    </>
  );
}
