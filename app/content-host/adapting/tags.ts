import { setImmediate as nextTick } from "node:timers/promises";
import { Tokenizer } from "htmlparser2";
import { KB } from "~/platform/format";

/** A stretch of the page, as it is written. */
export interface Span {
  start: number;
  text: string;
}

export interface Tag {
  name: string;
  /** Just after its name. */
  afterName: number;
  attributes: Map<string, Span>;
  /** What a script or a style holds. */
  content?: Span;
}

const CHUNK = 64 * KB;
const MAX_ATTRIBUTES = 100;

/** Calls `visit` with each start tag. It builds no tree, and lets other requests in as it goes. */
export async function readTags(html: string, visit: (tag: Tag) => void): Promise<void> {
  const nameAt = (start: number, end: number): string => html.slice(start, Math.min(end, start + 40)).toLowerCase();
  const span = (start: number, end: number): Span => ({ start, text: html.slice(start, end) });
  const ignore = (): void => {};
  let tag: Tag = { name: "", afterName: 0, attributes: new Map() };
  let attribute = { name: "", start: 0, end: 0 };
  let contentStart = 0;

  const opened = (end: number): void => {
    if (tag.name === "script" || tag.name === "style") contentStart = end + 1;
    else visit(tag);
  };
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        tag = { name: nameAt(start, end), afterName: end, attributes: new Map() };
        contentStart = 0;
      },
      onattribname(start, end) {
        attribute = { name: nameAt(start, end), start: 0, end: 0 };
      },
      onattribdata(start, end) {
        attribute = { name: attribute.name, start: attribute.start || start, end };
      },
      onattribend() {
        const { name, start, end } = attribute;
        if (start && !tag.attributes.has(name) && tag.attributes.size < MAX_ATTRIBUTES)
          tag.attributes.set(name, span(start, end));
      },
      onopentagend: opened,
      onselfclosingtag: opened,
      onclosetag(start) {
        if (contentStart) visit({ ...tag, content: span(contentStart, start - "</".length) });
        contentStart = 0;
      },
      onattribentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontext: ignore,
      ontextentity: ignore,
    },
  );
  for (let start = 0; start < html.length; start += CHUNK) {
    tokenizer.write(html.slice(start, start + CHUNK));
    await nextTick();
  }
  tokenizer.end();
}
