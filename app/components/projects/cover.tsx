import type { Picture } from "~/domain/files/picture";

interface CoverProps {
  /** Picks the typographic cover's colours, so that a project always has the same ones. */
  seed: string;
  title: string;
  picture: Picture | null;
  sizes: string;
  eager?: boolean;
}

const PALETTES = 6;
/** Some tools' thumbnails are tiny. Enlarged, they would only blur, so they sit inside the typographic cover. */
const SMALLEST_FULL_PICTURE = 320;

/** The typographic cover is always drawn, so it also stands in for a picture that fails to load. */
export function Cover({ seed, title, picture, sizes, eager }: CoverProps) {
  const palette = [...seed].reduce((sum, character) => sum + character.charCodeAt(0), 0) % PALETTES;
  const isThumbnail = (picture?.width ?? SMALLEST_FULL_PICTURE) < SMALLEST_FULL_PICTURE;
  return (
    <div className="cover" data-palette={palette} aria-hidden="true">
      <span className="cover-title" data-title={title} />
      {picture && (
        <img
          {...picture}
          className={isThumbnail ? "thumbnail" : "full"}
          sizes={isThumbnail ? `${picture.width}px` : sizes}
          alt=""
          loading={eager ? "eager" : "lazy"}
        />
      )}
    </div>
  );
}
