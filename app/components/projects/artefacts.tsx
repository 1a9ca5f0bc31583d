import { ArrowUpRight, FileText, Link2 } from "lucide-react";
import type { CSSProperties } from "react";
import type { Artefact } from "~/domain/projects/artefacts/views";

export function Artefacts({ artefacts }: { artefacts: Artefact[] }) {
  if (artefacts.length === 0) return null;
  return (
    <div className="artefacts">
      {artefacts.map((artefact) =>
        artefact.kind === "image" || artefact.kind === "video" ? (
          <Media key={artefact.id} artefact={artefact} />
        ) : (
          <Attachment key={artefact.id} artefact={artefact} />
        ),
      )}
    </div>
  );
}

function Media({ artefact: { picture, url, title, name, caption, alt, captionsUrl } }: { artefact: Artefact }) {
  const ratio = picture?.width && picture.height ? picture.width / picture.height : 16 / 9;
  const isTall = ratio < 0.4 && (picture?.height ?? 0) > 1000;
  return (
    <figure style={{ "--ratio": ratio.toFixed(3) } as CSSProperties} data-tall={isTall || undefined}>
      {picture ? (
        <a href={url} target="_blank" rel="noopener" title="Open at full size">
          <img {...picture} alt={alt} sizes="(min-width: 60rem) 50rem, 100vw" loading="lazy" />
          {isTall && (
            <span>
              See the whole picture <ArrowUpRight aria-hidden />
            </span>
          )}
        </a>
      ) : (
        // biome-ignore lint/a11y/useMediaCaption: the track is there whenever the member has given one
        <video
          src={url}
          controls
          playsInline
          preload="metadata"
          crossOrigin={captionsUrl ? "anonymous" : undefined}
          aria-label={title || alt || name}
        >
          {captionsUrl && <track kind="captions" label="Captions" src={captionsUrl} default />}
        </video>
      )}
      {(title || caption) && (
        <figcaption dir="auto">
          {title && <strong>{title}</strong>} {caption}
        </figcaption>
      )}
    </figure>
  );
}

function Attachment({ artefact: { kind, url, title, name, size, caption } }: { artefact: Artefact }) {
  return (
    <a className="attachment" href={url} target="_blank" rel="nofollow ugc noopener">
      {kind === "pdf" ? <FileText aria-hidden /> : <Link2 aria-hidden />}
      <span dir="auto">
        <strong>{title || name}</strong>
        {caption && <span>{caption}</span>}
        <span className="hint">{kind === "pdf" ? `PDF, ${size}` : title ? name : "Link"}</span>
      </span>
      <ArrowUpRight aria-hidden />
    </a>
  );
}
