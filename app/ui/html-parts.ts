/** An element, or with no tag a run of HTML. */
export interface Part {
  tag?: string;
  attributes?: string;
  inner: string;
}

const TAG = /<(\/?)(\w+)([^>]*)>/g;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

/**
 * The outermost elements that are wanted, and the runs between them. It reads only HTML that the server has sanitised,
 * in which every element is closed and no text or attribute holds an angle bracket.
 */
export function partsOf(html: string, isWanted: (part: Part) => boolean): Part[] {
  const parts: Part[] = [];
  let [depth, taken, start, innerStart, attributes] = [0, 0, 0, 0, ""];
  const addRun = (end: number): unknown =>
    html.slice(taken, end).trim() && parts.push({ inner: html.slice(taken, end) });

  for (const { 0: whole, 1: slash, 2: tag, 3: rest = "", index } of html.matchAll(TAG)) {
    if (rest.endsWith("/")) continue;
    if (!slash && depth++ === 0) [start, innerStart, attributes] = [index, index + whole.length, rest];
    if (!slash || --depth > 0) continue;
    const part = { tag, attributes, inner: html.slice(innerStart, index) };
    if (!isWanted(part)) continue;
    addRun(start);
    parts.push(part);
    taken = index + whole.length;
  }
  addRun(html.length);
  return parts;
}

export function attributesOf({ attributes = "" }: Part): Record<string, string | undefined> {
  return Object.fromEntries(
    Array.from(attributes.matchAll(/([\w-]+)="([^"]*)"/g), ([, name, value = ""]) => [
      name,
      value.replace(/&(amp|lt|gt|quot);/g, (_, entity) => ENTITIES[entity] ?? ""),
    ]),
  );
}
