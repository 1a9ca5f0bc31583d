import { useEffect, useRef } from "react";
import type { Artefact } from "~/domain/projects/artefacts/views";

export function Recording({
  artefact: { id, kind, url, title, alt, name, poster, captionsUrl },
}: {
  artefact: Artefact;
}) {
  const media = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    // A browser may refuse to play without a press.
    if (new URLSearchParams(location.search).get("open") === id) media.current?.play().catch(() => {});
  }, [id]);

  const shared = { ref: media, src: url, controls: true, "aria-label": title || alt || name };
  if (kind === "audio") return <audio {...shared} preload="metadata" />;
  return (
    <video
      {...shared}
      playsInline
      poster={poster?.src}
      preload={poster ? "none" : "metadata"}
      crossOrigin={captionsUrl ? "anonymous" : undefined}
    >
      {captionsUrl && <track kind="captions" label="Captions" src={captionsUrl} default />}
    </video>
  );
}
