import { Parser } from "htmlparser2";

/** Names are lower case and without their prefix, since exports disagree on both. */
export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Tag[];
  /** The element's own text, without its children's. */
  text: string;
}

export const MAX_DEPTH = 200;
export const MAX_TAGS = 200_000;
const LIMIT_REACHED = Symbol("enough");

/**
 * Reads leniently, because people edit manifests by hand. No DTD is read, so no custom entity is ever expanded.
 * Whatever follows the depth or count limit is left out.
 */
export function parseMarkup(source: string, kind: "xml" | "html", maxTags = MAX_TAGS): Tag & { isCutShort?: true } {
  const document: Tag = { name: "", attributes: {}, children: [], text: "" };
  const open = [document];
  let count = 0;

  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > MAX_DEPTH || ++count > maxTags) throw LIMIT_REACHED;
        const named = Object.entries(attributes).map(([key, value]) => [localName(key), value]);
        const tag: Tag = { name: localName(name), attributes: Object.fromEntries(named), children: [], text: "" };
        open.at(-1)?.children.push(tag);
        open.push(tag);
      },
      ontext(text) {
        const tag = open.at(-1);
        if (tag) tag.text += text;
      },
      onclosetag() {
        if (open.length > 1) open.pop();
      },
    },
    { xmlMode: kind === "xml" },
  );
  try {
    parser.end(source);
  } catch (error) {
    if (error !== LIMIT_REACHED) throw error;
    return { ...document, isCutShort: true };
  }
  return document;
}

export function childrenOf(tag: Tag | undefined, name: string): Tag[] {
  return tag?.children.filter((child) => child.name === name) ?? [];
}

export function childOf(tag: Tag | undefined, name: string): Tag | undefined {
  return tag?.children.find((child) => child.name === name);
}

/** Every element of that name below the tag, in document order. */
export function descendantsOf(tag: Tag | undefined, name: string, found: Tag[] = []): Tag[] {
  for (const child of tag?.children ?? []) {
    if (child.name === name) found.push(child);
    descendantsOf(child, name, found);
  }
  return found;
}

/** As `descendantsOf`, without those that are inside another of the same name. */
export function outermost(tag: Tag, name: string): Tag[] {
  return tag.children.flatMap((child) => (child.name === name ? [child] : outermost(child, name)));
}

export function textOf(tag: Tag | undefined): string {
  return tag?.text.replace(/\s+/g, " ").trim() ?? "";
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1).toLowerCase();
}
