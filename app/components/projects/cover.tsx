import type { Picture } from "~/domain/files/picture";
import { MOTIFS, PALETTES, type ProjectCard } from "~/domain/projects/views";
import { FallbackImage } from "~/ui/fallback-image";

interface CoverProps {
  palette: number;
  title: string;
  picture: Picture | null;
  sizes: string;
  eager?: boolean;
}

/** Some tools' thumbnails are tiny. Enlarged, they would only blur, so they sit inside the typographic cover. */
const MIN_FULL_PICTURE_WIDTH = 320;

/** The typographic cover is always drawn, so it also stands in for a picture that fails to load. */
export function Cover({ palette, title, picture, sizes, eager }: CoverProps) {
  const isThumbnail = (picture?.width ?? MIN_FULL_PICTURE_WIDTH) < MIN_FULL_PICTURE_WIDTH;
  return (
    <div className="cover" data-palette={palette % PALETTES} data-motif={palette % MOTIFS} aria-hidden="true">
      <span className="cover-title" data-title={title} />
      {picture && (
        <FallbackImage
          {...picture}
          className={isThumbnail ? "thumbnail" : "full"}
          data-portrait={(picture.height ?? 0) > (picture.width ?? 0) || undefined}
          sizes={isThumbnail ? `${picture.width}px` : sizes}
          loading={eager ? "eager" : "lazy"}
          decoding="async"
        />
      )}
    </div>
  );
}

/** The cover at the width of the page. One that was taken from an artefact is left out where the page shows that too. */
export function ProjectCover({ project, isAlone }: { project: ProjectCard; isAlone?: boolean }) {
  return (
    <Cover
      palette={project.palette}
      title={project.title}
      picture={project.isCoverBorrowed && !isAlone ? null : project.cover}
      sizes="(min-width: 72rem) 70rem, 100vw"
      eager
    />
  );
}
