import { Play } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Artefact } from "~/domain/projects/artefacts/views";
import { useScripted } from "~/ui/use-scripted";

/** With scripts a video waits behind the same button as every other piece. */
export function Recording({ artefact, fallbackTitle }: { artefact: Artefact; fallbackTitle?: string }) {
  const { id, kind, url, poster, captionsUrl } = artefact;
  const media = useRef<HTMLVideoElement>(null);
  const [isStarted, setStarted] = useState(false);
  const isWaiting = useScripted() && !isStarted;
  useEffect(() => {
    if (media.current?.paused === false) setStarted(true);
    // A browser may refuse to play without a press.
    if (new URLSearchParams(location.search).get("open") === id) media.current?.play().catch(() => {});
  }, [id]);

  function start(): void {
    setStarted(true);
    media.current?.play().catch(() => {});
    requestAnimationFrame(() => media.current?.focus({ preventScroll: true }));
  }

  const name = artefact.title || fallbackTitle || artefact.alt || artefact.name;
  const shared = { ref: media, src: url, "aria-label": name, preload: "metadata" };
  if (kind === "audio") return <audio {...shared} controls />;
  return (
    <div className="recording">
      <video
        {...shared}
        controls={!isWaiting}
        playsInline
        poster={poster?.src}
        crossOrigin={captionsUrl ? "anonymous" : undefined}
        onPlay={() => setStarted(true)}
      >
        {captionsUrl && <track kind="captions" label="Captions" src={captionsUrl} default />}
      </video>
      {isWaiting && (
        <button type="button" className="play" onClick={start}>
          <Play aria-hidden />
          <span>
            Play <bdi>{name}</bdi>
          </span>
        </button>
      )}
    </div>
  );
}
