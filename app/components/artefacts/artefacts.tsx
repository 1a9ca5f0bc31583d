import type { CSSProperties } from "react";
import type { Artefact } from "~/domain/projects/artefacts/views";
import { Attachment } from "./attachment";
import { FramedPiece } from "./framed-piece";
import { OwnerPrompt } from "./owner-prompt";
import { PictureLink } from "./picture-link";
import { Recording } from "./recording";

/** Pictures share rows, by their shapes. */
export function Artefacts({ artefacts, layout }: { artefacts: Artefact[]; layout?: Artefact["layout"] }) {
  if (artefacts.length === 0) return null;
  return (
    <div className="artefacts" data-layout={layout}>
      {artefacts.map((artefact) => (
        <ArtefactFigure key={artefact.id} artefact={artefact} />
      ))}
    </div>
  );
}

interface FigureProps {
  artefact: Artefact;
  /** Given for the one that stands in the player's place. */
  lead?: { title: string; cover: JSX.Element };
}

export function ArtefactFigure({ artefact, lead }: FigureProps) {
  const { kind, title, caption, transcript, embed } = artefact;
  const { width = 16, height = 9 } = artefact.picture ?? artefact.poster ?? {};
  const isFramed = Boolean(embed ?? artefact.viewerUrl);
  const isRecording = kind === "video" || kind === "audio";
  const isAttached = kind !== "image" && !isFramed && !isRecording;
  return (
    <figure
      id={`piece-${artefact.id}`}
      style={{ "--ratio": (embed?.ratio ?? width / height).toFixed(3) } as CSSProperties}
      data-kind={isAttached ? "attachment" : kind}
    >
      {kind === "image" && <PictureLink artefact={artefact} isEager={Boolean(lead)} />}
      {isFramed && <FramedPiece artefact={artefact} lead={lead} />}
      {isRecording && <Recording artefact={artefact} fallbackTitle={lead?.title} />}
      {isAttached && <Attachment artefact={artefact} />}
      <OwnerPrompt artefact={artefact} />
      {!isAttached && (title || caption || transcript) && (
        <figcaption dir="auto">
          {title && <strong>{title}</strong>} {caption}
          {transcript && (
            <details className="disclosure transcript">
              <summary>Transcript</summary>
              <p dir="auto">{transcript}</p>
            </details>
          )}
        </figcaption>
      )}
    </figure>
  );
}
