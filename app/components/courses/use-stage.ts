import { type RefObject, useEffect, useState } from "react";
import type { StageMessage } from "~/stage/player-messages";

/** Keeps the stage's LMS panel and the player's button in step. A course can send anything that the stage can. */
export function useLmsPanel(
  frame: RefObject<HTMLIFrameElement>,
  stageUrl: string | undefined,
): [boolean, (isOpen: boolean) => void] {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!stageUrl) return;
    const { origin } = new URL(stageUrl);
    const tell = (): void =>
      frame.current?.contentWindow?.postMessage({ stage: "panel", isOpen } satisfies StageMessage, origin);
    const hear = ({ origin: from, source, data }: MessageEvent): void => {
      if (from !== origin || source !== frame.current?.contentWindow) return;
      if (data?.stage === "ready") tell();
      if (data?.stage === "panel") setOpen(data.isOpen === true);
    };
    // Until the stage has loaded, the frame has this page's origin and would refuse the message.
    if (!frame.current?.contentDocument) tell();
    addEventListener("message", hear);
    return () => removeEventListener("message", hear);
  }, [frame, stageUrl, isOpen]);
  return [isOpen, setOpen];
}
