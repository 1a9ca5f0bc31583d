import type { Picture } from "~/domain/files/picture";
import type { ProjectCard } from "~/domain/projects/views";
import { SturdyImage } from "~/ui/sturdy-image";

interface CoverProps {
  palette: number;
  title: string;
  picture: Picture | null;
  sizes: string;
  eager?: boolean;
}

/** Some tools' thumbnails are tiny. Enlarged, they would only blur, so they sit inside the typographic cover. */
const SMALLEST_FULL_PICTURE = 320;

/** The typographic cover is always drawn, so it also stands in for a picture that fails to load. */
export function Cover({ palette, title, picture, sizes, eager }: CoverProps) {
  const isThumbnail = (picture?.width ?? SMALLEST_FULL_PICTURE) < SMALLEST_FULL_PICTURE;
  return (
    <div className="cover" data-palette={palette} aria-hidden="true">
      <span className="cover-title" data-title={title} />
      {picture && (
        <SturdyImage
          {...picture}
          className={isThumbnail ? "thumbnail" : "full"}
          sizes={isThumbnail ? `${picture.width}px` : sizes}
          loading={eager ? "eager" : "lazy"}
        />
      )}
    </div>
  );
}

/** The cover at the width of the page. */
export function ProjectCover({ project }: { project: ProjectCard }) {
  return (
    <Cover
      palette={project.palette}
      title={project.title}
      picture={project.cover}
      sizes="(min-width: 72rem) 70rem, 100vw"
      eager
    />
  );
}
