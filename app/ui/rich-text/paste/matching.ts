import type { RtfPicture } from "./rtf";

/** What Word's HTML says of a picture whose bytes are in the RTF. */
export interface WantedPicture {
  shapeId?: string;
  name?: string;
  size: [number, number];
}

/**
 * The two lists often differ in length and order, and a gap is better than the wrong picture. So Word's shape numbers
 * decide, and position only when the rest pair off exactly.
 */
export function matchPictures(wanted: WantedPicture[], pictures: RtfPicture[]): Map<WantedPicture, RtfPicture> {
  const matches = new Map<WantedPicture, RtfPicture>();
  for (const one of wanted) {
    const [picture, ...others] = pictures.filter(({ shapeId }) => shapeId && shapeId === one.shapeId);
    const isUnique = others.length === 0 && wanted.filter(({ shapeId }) => shapeId === one.shapeId).length === 1;
    if (picture && isUnique && (picture.isFloating || agrees(one, picture))) matches.set(one, picture);
  }

  const taken = new Set(matches.values());
  const rest = wanted.filter((one) => !matches.has(one) && !one.shapeId?.startsWith("s"));
  const hasNumbers = wanted.some(({ shapeId }) => shapeId);
  const spare = pictures.filter((picture) => !taken.has(picture) && !(hasNumbers && picture.isFloating));
  const pairs = rest.flatMap((one, index) => {
    const picture = spare[index];
    // A floating picture is not always listed where it stands, so no other may look like it.
    const isAmbiguous = picture?.isFloating && spare.some((other) => other !== picture && agrees(one, other));
    return picture && agrees(one, picture) && !isAmbiguous ? [[one, picture] as const] : [];
  });
  const pairOff = pairs.length === rest.length && pairs.length === spare.length;
  return pairOff ? new Map([...matches, ...pairs]) : matches;
}

function agrees({ name, size }: WantedPicture, picture: RtfPicture): boolean {
  if (name && picture.name && name !== picture.name) return false;
  // Word for Mac may count a point as a pixel.
  return [1, 4 / 3].some((scale) =>
    ([0, 1] as const).every((side) => !(Math.abs(size[side] * scale - picture.size[side]) > picture.tolerance)),
  );
}
