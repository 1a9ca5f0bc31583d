import { useEffect } from "react";
import type { Artefact } from "~/domain/projects/artefacts/views";

/** In its owner's browser, gives each of a project's videos the poster that it lacks. */
export function useVideoFrames(projectId: string | undefined, artefacts: Artefact[]): void {
  const lacking = projectId ? artefacts.filter(({ kind, poster }) => kind === "video" && !poster) : [];
  // biome-ignore lint/correctness/useExhaustiveDependencies: each video is tried once, whatever else is loaded again
  useEffect(() => {
    if (projectId && lacking.length > 0)
      import("./video-frames").then(
        ({ sendFrames }) => sendFrames(projectId, lacking),
        () => {},
      );
  }, [lacking.map(({ id }) => id).join()]);
}
