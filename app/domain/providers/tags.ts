export interface Tag {
  name: string;
  attributes: Map<string, string>;
}

const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", ndash: "–", mdash: "—" }).concat(
    Object.entries({ lsquo: "‘", rsquo: "’", ldquo: "“", rdquo: "”", hellip: "…" }),
  ),
);

/**
 * A comment or a quoted value that is never closed runs to the end, so nothing is read twice.
 * Word processors and blogs turn quotes into curly ones, and into primes after a digit.
 */
const OPENING = /<!--[\s\S]*?(?:-->|$)|<([a-z][\w-]*)/gi;
const ATTRIBUTE =
  /[\s/]*([^\s/<>=]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|[“”„″]([^“”″"]*)[“”″"]?|[‘’′]([^‘’′']*)[‘’′']?|([^\s>]*)))?/y;

/** The opening tags in pasted markup. The server has no `DOMParser`, and a full parser is too large for the browser. */
export function tagsIn(markup: string): Tag[] {
  const [opening, attribute] = [new RegExp(OPENING), new RegExp(ATTRIBUTE)];
  const tags: Tag[] = [];
  for (let found = opening.exec(markup); found; found = opening.exec(markup)) {
    if (!found[1]) continue;
    const attributes = new Map<string, string>();
    attribute.lastIndex = opening.lastIndex;
    for (let pair = attribute.exec(markup); pair; pair = attribute.exec(markup)) {
      const [, name = "", ...values] = pair;
      if (!attributes.has(name.toLowerCase())) attributes.set(name.toLowerCase(), decodeEntities(values.join("")));
      opening.lastIndex = attribute.lastIndex;
    }
    tags.push({ name: found[1].toLowerCase(), attributes });
  }
  return tags;
}

export function decodeEntities(text: string): string {
  return text.replace(/&(?:#(\d{1,7}|x[\da-f]{1,6})|([a-z]{2,6}));/gi, (entity, number?: string, name?: string) => {
    if (name) return ENTITIES.get(name.toLowerCase()) ?? entity;
    const codePoint = Number(`0${number}`);
    return codePoint > 0 && codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : entity;
  });
}
