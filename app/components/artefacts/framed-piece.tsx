import { BookOpen, Download, ExternalLink, Play } from "lucide-react";
import { useContext, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Artefact } from "~/domain/projects/artefacts/views";
import { useScripted } from "~/ui/use-scripted";
import { ShowingContext } from "./context";
import { PERMISSIONS, REFERRER_POLICY, SANDBOX } from "./frame-rights";
import { describeArtefact } from "./kinds";
import { useFrameTurn } from "./use-frame-turn";

interface FramedPieceProps {
  artefact: Artefact;
  lead?: { title: string; cover: JSX.Element };
}

/** A PDF or an outside piece. Nothing of it loads until its button is pressed, and without scripts that is a link. */
export function FramedPiece({ artefact, lead }: FramedPieceProps) {
  const { id, url, embed, poster } = artefact;
  const scripted = useScripted();
  const page = useContext(ShowingContext);
  const isolation = embed ? "none" : page.isolation;
  // Held in state, so that a fresh grant in new loader data does not load it again.
  const [src, setSrc] = useState<string>();
  const frame = useRef<HTMLIFrameElement>(null);
  const takeTurn = useFrameTurn(embed ? "outside" : isolation === "none" ? undefined : "private", () =>
    setSrc(undefined),
  );
  // Isolation comes with a page load. After a move within the app, the button loads the page afresh to get it.
  const [mayFrame] = useState(isolation === "none" || (isolation === "loaded" && !scripted));
  const address = embed?.src ?? artefact.viewerUrl ?? url;

  function show(): void {
    takeTurn();
    setSrc(address);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only the address that the page was loaded at opens it
  useEffect(() => {
    if (embed || !mayFrame || new URLSearchParams(location.search).get("open") !== id) return;
    show();
    setTimeout(() => frame.current?.scrollIntoView({ block: "center" }), 100);
  }, []);

  function open(): void {
    if (mayFrame) {
      flushSync(show);
      frame.current?.focus({ preventScroll: true });
      frame.current?.scrollIntoView({ block: "nearest" });
    } else if (isolation === "tab") window.open(address, "_blank", "noopener");
    else {
      const query = new URLSearchParams(location.search);
      query.set("open", id);
      if (`?${query}` === location.search) location.reload();
      else location.search = String(query);
    }
  }

  const name =
    artefact.title || lead?.title || (embed?.provider ? `the ${embed.provider} ${NOUNS[embed.kind]}` : artefact.name);
  const isRead = !embed || embed.kind === "document";
  const label = (
    <>
      {isRead ? <BookOpen aria-hidden className="outline" /> : <Play aria-hidden />}
      <span>
        {isRead ? "Read" : "Play"} <bdi>{name}</bdi>
      </span>
    </>
  );
  const ownTab = { target: "_blank", rel: "noopener nofollow ugc" };
  return (
    <div className="player piece" data-fixed={embed?.ratio ? "" : undefined}>
      <div className="player-screen" data-playing={src && ""}>
        {src ? (
          <iframe
            ref={frame}
            title={name}
            src={src}
            sandbox={SANDBOX}
            allow={PERMISSIONS}
            referrerPolicy={REFERRER_POLICY}
          />
        ) : (
          <>
            {poster ? (
              <div className="first-page">
                <img {...poster} alt="" sizes="(min-width: 48rem) 45rem, 100vw" loading={lead ? "eager" : "lazy"} />
              </div>
            ) : (
              (lead?.cover ?? <div className="piece-cover" data-name={describeArtefact(artefact)} />)
            )}
            {scripted ? (
              <button type="button" className="play" onClick={open}>
                {label}
              </button>
            ) : (
              <a className="play" href={embed?.pageUrl ?? url} data-frame={address} data-title={name} {...ownTab}>
                {label}
              </a>
            )}
          </>
        )}
      </div>
      <div className="player-bar">
        <p>
          {embed && !src ? `Loads from ${describeArtefact(artefact)} when you press it` : describeArtefact(artefact)}
        </p>
        {!embed && (
          <a className="button quiet" href={url} {...ownTab}>
            <Download aria-hidden /> PDF file
          </a>
        )}
        <a className="button quiet" href={embed?.pageUrl ?? (scripted ? address : url)} {...ownTab}>
          <ExternalLink aria-hidden /> Open in its own tab
        </a>
      </div>
    </div>
  );
}

const NOUNS = { video: "video", slides: "slides", document: "document", interactive: "piece" };
