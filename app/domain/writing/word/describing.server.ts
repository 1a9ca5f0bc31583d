import { posix } from "node:path";
import { descendantsOf, parseMarkup, type Tag } from "~/platform/markup.server";
import { ADD_AS_PICTURE, type Drawing, gap } from "./pieces.server";

export type Relationships = Map<string | undefined, Tag["attributes"]>;

const NOT_BROUGHT = `could not be brought from Word. ${ADD_AS_PICTURE}`;
const SHAPES = ["wsp", "shape", "rect", "roundrect", "oval", "line", "polyline", "arc", "curve"];
const GENERATED_ALT =
  /\s*(Description automatically generated( with [\w ]+ confidence)?|AI-generated content may be incorrect)\.?$/i;
const FILE_NAME = /^(([a-z]:\\|https?:\/\/|file:).*|(\S+ ){0,6}\S*\.(png|jpe?g|gif|webp|svg|bmp|tiff?|heic|emf|wmf))$/i;

/** What is to stand in the place of one element. That is nothing for a text box, whose text is kept, or for a rule. */
export function describeDrawing(name: string, element: Tag, relationships: Relationships): Drawing[] {
  const all = (local: string): Tag[] => descendantsOf(element, local);
  const properties = (all("docpr")[0] ?? all("shape")[0])?.attributes;
  const alt = usefulAlt(properties?.descr || properties?.alt || properties?.title);
  const program = all("oleobject")[0]?.attributes.progid ?? "";
  const type = all("graphicdata")[0]?.attributes.uri ?? "";

  if (name.startsWith("oMath") || program.startsWith("Equation")) return [gap("An equation", alt, NOT_BROUGHT)];
  if (name === "altChunk") return [gap("An inserted document", "", "could not be read. Paste its text here.")];
  if (name === "object" || program) return [gap("An embedded object", alt || program, NOT_BROUGHT)];
  if (/chart/i.test(type) || all("chart").length > 0) return [gap("A chart", alt, NOT_BROUGHT)];
  if (/diagram/i.test(type)) return [gap("A SmartArt diagram", alt, NOT_BROUGHT)];

  const [video] = all("webvideopr");
  if (video) {
    const frame = descendantsOf(parseMarkup(video.attributes.embeddedhtml ?? "", "html"), "iframe")[0]?.attributes;
    const link = relationships.get(all("hlinkclick")[0]?.attributes.id)?.target;
    const url = [frame?.src?.replace(/^\/\//, "https://"), link].find((one) => /^https?:\/\//i.test(one ?? ""));
    if (!url) return [gap("An online video", alt, "has no address in the Word file. Add its link here.")];
    return [{ kind: "frame", url, title: frame?.title || alt }];
  }

  const references = [...all("blip"), ...all("imagedata")].map(
    ({ attributes: { embed, link, id } }) => embed || link || id,
  );
  const pictures = references.map((id, index) => describePicture(relationships.get(id), index === 0 ? alt : ""));
  const shapes = SHAPES.flatMap(all);
  const isAccountedFor = (shape: Tag): boolean =>
    shape.attributes.hr === "t" ||
    ["txbxcontent", "imagedata", "blip"].some((one) => descendantsOf(shape, one).length > 0);
  const isWhole = pictures.length + shapes.length > 0 && shapes.every(isAccountedFor);
  return isWhole ? pictures : [...pictures, gap("A shape or drawing", alt, NOT_BROUGHT)];
}

function describePicture(relationship: Tag["attributes"] | undefined, alt: string): Drawing {
  const { target = "", targetmode } = relationship ?? {};
  if (targetmode === "External")
    return gap("A picture", alt, "is only linked from the Word file, not kept in it. Add it here.");
  if (/\.[ew]m[fz]$/i.test(target)) {
    return gap("A picture", alt, `is in a Windows format (EMF or WMF) that browsers cannot show. ${ADD_AS_PICTURE}`);
  }
  return { kind: "picture", path: posix.resolve("/word", target).slice(1), alt };
}

function usefulAlt(text = ""): string {
  const alt = text.replace(/\s+/g, " ").trim().replace(GENERATED_ALT, "");
  return FILE_NAME.test(alt) ? "" : alt;
}
