import { loadHex } from "./loading";
import { findForeign, parseInertly, sizeOf, textOf, usefulAlt } from "./markup";
import { matchPictures, type WantedPicture } from "./matching";
import type { Pieces } from "./pieces";
import { readRtfPictures } from "./rtf";

const SHAPES = ["shape", "group", "rect", "roundrect", "oval", "line", "polyline", "arc", "curve", "image"]
  .map((name) => `v\\:${name}`)
  .join(", ");

/**
 * Desktop Word describes each drawing twice: as VML in a conditional comment, and as an `<img>` that names a file
 * which a page cannot read. A picture's bytes are in the RTF.
 */
export function markWordDrawings(body: HTMLElement, rtf: string, pieces: Pieces): void {
  const shapes = readShapes(body, pieces);
  const images = findForeign(body, "img");
  const isLocal = (image: Element): boolean => !/^(https?|data|blob):/i.test(image.getAttribute("src") ?? "");
  const isFromWord = (image: Element): boolean =>
    image.hasAttribute("v:shapes") || /^file:/i.test(image.getAttribute("src") ?? "");
  if (!images.some((image) => isFromWord(image) && isLocal(image))) return;

  const wanted = new Map<HTMLElement, WantedPicture>();
  for (const image of images) {
    const ids = shapeIdsOf(image);
    const shape = shapes.get(ids[0] ?? "");
    if (ids.length <= 1 && (!shape || isPicture(shape))) wanted.set(image, describe(image, shape));
  }
  const matches = matchPictures([...wanted.values()], readRtfPictures(rtf));

  for (const image of images.filter(isLocal)) {
    const picture = wanted.get(image);
    const hex = picture && matches.get(picture)?.hex;
    const alt = usefulAlt(image.getAttribute("alt"));
    const what = image.closest("[data-equation]")
      ? "An equation"
      : picture
        ? "A picture or chart"
        : "A shape or diagram";
    const load = (): Promise<File> => loadHex(hex ?? "", "Picture");
    image.replaceWith(hex ? pieces.file({ name: "Picture", alt, load }) : pieces.gap(`${what} from Word`, alt));
  }
}

/** Also brings out the text of text boxes, and gives an `<img>` to each shape that has none. */
function readShapes(body: HTMLElement, pieces: Pieces): Map<string, HTMLElement> {
  const shapes = new Map<string, HTMLElement>();
  const images = new Map(findForeign(body, "img").flatMap((image) => shapeIdsOf(image).map((id) => [id, image])));

  const read = (shape: HTMLElement, place: ChildNode): void => {
    shapes.set(shape.id, shape);
    const boxes = [...shape.querySelectorAll("v\\:textbox")].filter((box) => textOf(box) || box.querySelector(SHAPES));
    const image = images.get(shape.id);
    if (boxes.length === 0 || shape.matches("v\\:group")) {
      if (!image && !shape.hasAttribute("o:hr")) place.before(imageFor(shape));
    } else if (image && shapeIdsOf(image).length === 1) image.remove();

    // A box's text is inside a table of one cell, for the sake of old browsers.
    const texts = boxes.map((box) => box.querySelector("div") ?? box);
    (place.parentElement?.closest("p, h1, h2, h3, h4, h5, h6") ?? place).after(...texts);
    for (const inner of texts.flatMap(outermostShapes)) {
      read(inner, inner);
      inner.remove();
    }
  };

  for (const shape of outermostShapes(body)) read(shape, shape);
  for (const comment of commentsIn(body)) {
    if (comment.data.startsWith("[if gte msEquation")) markEquation(comment, pieces);
    if (!comment.data.startsWith("[if gte vml")) continue;
    const vml = parseInertly(comment.data.replace(/<(\w+:\w+)([^<>]*)\/>/g, "<$1$2></$1>"));
    for (const shape of outermostShapes(vml)) read(shape, comment);
  }
  return shapes;
}

function markEquation(comment: Comment, pieces: Pieces): void {
  const hasFallback = comment.nextSibling?.nodeValue?.includes("!msEquation");
  if (hasFallback) comment.nextElementSibling?.setAttribute("data-equation", "");
  else comment.before(pieces.gap("An equation from Word"));
}

function commentsIn(body: HTMLElement): Comment[] {
  const walker = body.ownerDocument.createTreeWalker(body, NodeFilter.SHOW_COMMENT);
  const comments: Comment[] = [];
  while (walker.nextNode()) comments.push(walker.currentNode as Comment);
  return comments;
}

function outermostShapes(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(SHAPES)].filter((shape) => !shape.parentElement?.closest(SHAPES));
}

function imageFor(shape: HTMLElement): HTMLElement {
  const image = shape.ownerDocument.createElement("img");
  const source = isPicture(shape) && shape.querySelector("v\\:imagedata")?.getAttribute("src");
  image.setAttribute("src", source || "");
  image.setAttribute("alt", shape.getAttribute("alt") ?? "");
  image.setAttribute("v:shapes", shape.id);
  return image;
}

function describe(image: HTMLElement, shape: HTMLElement | undefined): WantedPicture {
  const id = shapeIdsOf(image)[0] ?? "";
  const name = id.replaceAll("_x0020_", " ");
  return {
    shapeId: /^_x0000_([is]\d+)$/.exec(shape?.getAttribute("o:spid") ?? id)?.[1],
    name: /^[a-z][a-z\d ]*$/i.test(name) ? name : undefined,
    size: sizeOf(shape ?? image),
  };
}

function isPicture(shape: Element): boolean {
  return !shape.matches("v\\:group") && shape.querySelector("v\\:imagedata") !== null;
}

function shapeIdsOf(image: Element): string[] {
  return image.getAttribute("v:shapes")?.match(/\S+/g) ?? [];
}
