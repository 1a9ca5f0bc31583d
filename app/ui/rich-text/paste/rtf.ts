export interface RtfPicture {
  /** As in the HTML's `o:spid`: "i" for inline or "s" for floating, then Word's number for the shape. */
  shapeId?: string;
  name?: string;
  isFloating: boolean;
  /** As shown, in pixels. */
  size: [number, number];
  /** How far off the size may be, since its scale is rounded to a whole percentage. */
  tolerance: number;
  /** Missing for a metafile, which browsers cannot read. */
  hex?: string;
}

interface Shape {
  id?: string;
  name?: string;
}

interface Group {
  isSkipped?: boolean;
  shape?: Shape;
  /** Within the `pib` property, a picture is the floating shape's own. */
  isShapePicture?: boolean;
  picture?: { words: Map<string, number>; dataStart: number; isFloating: boolean };
}

/** Second copies for old readers, and parts of the document that the HTML does not have. */
const SKIPPED = /^(nonshppict|shprslt|listtable|listpicture|(header|footer)[lrf]?)$/;
const TWIPS_PER_PIXEL = 15;

/** One pass that steps over the pictures' data, which stays undecoded. */
export function readRtfPictures(rtf: string): RtfPicture[] {
  const pictures: RtfPicture[] = [];
  const tokens = /[{}]|\\([a-zA-Z]+)(-?\d+)? ?|\\[\s\S]/g;
  const outer: Group[] = [];
  let group: Group = {};

  for (let token = tokens.exec(rtf); token; token = tokens.exec(rtf)) {
    const [text, word, amount] = token;
    if (text === "{") {
      outer.push(group);
      group = { isSkipped: group.isSkipped, shape: group.shape, isShapePicture: group.isShapePicture };
    } else if (text === "}") {
      if (group.picture)
        pictures.push(describe(group.picture, group.shape, rtf.slice(group.picture.dataStart, token.index)));
      group = outer.pop() ?? {};
    } else if (word === "bin") {
      tokens.lastIndex += Math.max(0, Number(amount ?? 0));
      group.picture?.words.set(word, 1);
    } else if (word && !group.isSkipped) {
      group.picture?.words.set(word, Number(amount ?? 1));
      if (word === "sn") readProperty(rtf.slice(tokens.lastIndex, tokens.lastIndex + 200), outer.at(-1));
      else readWord(word, amount, group);
    }
    if (group.picture) group.picture.dataStart = tokens.lastIndex;
  }
  return pictures;
}

function readWord(word: string, amount: string | undefined, group: Group): void {
  if (SKIPPED.test(word)) group.isSkipped = true;
  else if (word === "shp" || word === "shpgrp") group.shape = {};
  else if (word === "shplid" && group.shape) group.shape.id = amount;
  else if (word === "pict") {
    if (!group.isShapePicture) group.shape = {};
    group.picture = { words: new Map(), dataStart: 0, isFloating: Boolean(group.isShapePicture) };
    group.isShapePicture = false;
  }
}

function readProperty(text: string, property: Group | undefined): void {
  if (!property?.shape) return;
  if (text.startsWith("pib}")) property.isShapePicture = true;
  else if (text.startsWith("fillBlip}")) property.isSkipped = true;
  else property.shape.name ??= /^wzName\}\{\\sv ([\w ]+)\}/.exec(text.replace(/[\r\n]/g, ""))?.[1];
}

function describe(
  { words, isFloating }: NonNullable<Group["picture"]>,
  shape: Shape | undefined,
  data: string,
): RtfPicture {
  const value = (word: string, otherwise = 0): number => words.get(word) ?? otherwise;
  const side = (goal: string, start: string, end: string, scale: string): number =>
    ((value(goal, Number.NaN) - value(start) - value(end)) * value(scale, 100)) / 100 / TWIPS_PER_PIXEL;
  return {
    shapeId: shape?.id && `${isFloating ? "s" : "i"}${shape.id}`,
    // A floating shape's name comes after its picture, and its number is enough.
    name: isFloating ? undefined : shape?.name,
    isFloating,
    size: [
      side("picwgoal", "piccropl", "piccropr", "picscalex"),
      side("pichgoal", "piccropt", "piccropb", "picscaley"),
    ],
    tolerance: 3 + Math.max(value("picwgoal"), value("pichgoal")) / 100 / TWIPS_PER_PIXEL,
    hex: (words.has("pngblip") || words.has("jpegblip")) && !words.has("bin") ? data : undefined,
  };
}
