import { ArrowUpRight } from "lucide-react";
import type { CSSProperties, MouseEvent } from "react";
import type { Artefact } from "~/domain/projects/artefacts/views";

export function PictureLink({ artefact, isEager }: { artefact: Artefact; isEager: boolean }) {
  const { picture, poster, url, alt, title, caption, layout, inText } = artefact;
  const { width = 0, height = 0 } = picture ?? {};
  const isTall = width < 0.4 * height && height > 1000;
  const room = !inText || layout === "wide" ? 70 : layout === "text" ? 45 : 35;
  return (
    <a
      href={url}
      target="_blank"
      rel="noopener"
      title="Enlarge"
      data-enlarges=""
      data-tall={isTall || undefined}
      onClick={enlarge}
    >
      <picture style={{ "--width": `${width}px` } as CSSProperties}>
        {poster && <source media="(prefers-reduced-motion: reduce)" srcSet={poster.src} />}
        <img
          {...picture}
          alt={alt || title || caption || "A picture with no description"}
          sizes={`(min-width: ${room + 3}rem) ${room}rem, 100vw`}
          loading={isEager ? "eager" : "lazy"}
          decoding="async"
        />
      </picture>
      {isTall && (
        <span>
          See the whole picture <ArrowUpRight aria-hidden />
        </span>
      )}
    </a>
  );
}

function enlarge(event: MouseEvent<HTMLAnchorElement>): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  const link = event.currentTarget;
  event.preventDefault();
  import("~/ui/lightbox").then(
    ({ openLightbox }) => openLightbox(link),
    () => location.assign(link.href),
  );
}
