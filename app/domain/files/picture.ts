export interface Picture {
  src: string;
  srcSet?: string;
  width?: number;
  height?: number;
}

/** `urlFor` gives the address of the image at one of its widths. */
export function pictureOf(
  { width, height, widths }: { width: number; height: number; widths: number[] },
  urlFor: (width: number) => string,
): Picture {
  const srcSet = widths.map((size) => `${urlFor(size)} ${size}w`).join(", ");
  return { src: urlFor(widths.at(-1) ?? width), srcSet, width, height };
}
