import { parameter, parseAddress } from "./addresses";
import { decodeEntities, type Tag, tagsIn } from "./tags";

const WISTIA_PLAYER = "https://fast.wistia.net/embed/iframe/";

const BOILERPLATE_TITLE =
  /^(?:embedded )?(?:youtube|vimeo|loom|wistia|vyond|genially|canva|figma|miro|h5p|google (?:slides|docs|drive))?[ -]?(?:video|content|board|untitled)?[ -]?(?:player|embed|iframe)?$/i;

/** Best first: codes surround the piece with loading animations and links to its author. */
const FINDERS = [inFrame, inPlaceholder, inObject, inLink];

/** The address that an embed code shows. The code itself is never kept or run. */
export function addressInCode(text: string): { url: string; title: string } | undefined {
  // A code that was copied from a page's source, or from an email, may be escaped as a whole.
  const tags = tagsIn(text.includes("<") ? text : decodeEntities(text));
  for (const find of FINDERS) {
    for (const tag of tags) {
      const url = find(tag);
      if (url) return { url, title: tag.name === "iframe" ? titleOf(tag) : "" };
    }
  }
  return undefined;
}

function inFrame(tag: Tag): string | undefined {
  return tag.name === "iframe" ? addressIn(tag, "src", "data-src", "data-lazy-src") : undefined;
}

/** An element that the provider's script would replace with its player, or that script itself. */
function inPlaceholder(tag: Tag): string | undefined {
  const read = (name: string, pattern = /^([\w-]+)$/): string | undefined =>
    pattern.exec(tag.attributes.get(name) ?? "")?.[1];

  const wistia =
    (tag.name === "wistia-player" ? read("media-id") : read("class", /\bwistia_async_([a-z\d]+)/)) ??
    read("src", /^(?:https?:)?\/\/fast\.wistia\.(?:com|net)\/embed\/(?:medias\/)?([a-z\d]{10})\.js/);
  if (wistia) return WISTIA_PLAYER + wistia;

  const canva = read("class", /\b(canva-embed)\b/) && read("data-design-id");
  if (canva) return `https://www.canva.com/design/${canva}/view`;

  const genially = read("class", /\b(genially-embed)\b/) && read("id");
  if (genially) return `https://view.genially.com/${genially}`;

  const vimeo = read("data-vimeo-id");
  return addressIn(tag, "data-vimeo-url") ?? (vimeo && `https://vimeo.com/${vimeo}`);
}

function inObject(tag: Tag): string | undefined {
  if (tag.name === "param") {
    return /^(?:movie|src)$/i.test(tag.attributes.get("name") ?? "") ? addressIn(tag, "value") : undefined;
  }
  return tag.name === "object" || tag.name === "embed" ? addressIn(tag, "data", "src") : undefined;
}

/** Loom and Wistia also give a linked thumbnail. Wistia's may point at any page, and names the video in `wvideo`. */
function inLink(tag: Tag): string | undefined {
  const address = tag.name === "a" ? addressIn(tag, "href") : undefined;
  const url = address && parseAddress(address);
  const wistia = url && parameter(url, "wvideo", /^[a-z\d]{10}$/);
  return wistia ? WISTIA_PLAYER + wistia + url.search : address;
}

function addressIn({ attributes }: Tag, ...names: string[]): string | undefined {
  return names
    .map((name) => (attributes.get(name) ?? "").trim().replace(/^\/\//, "https://"))
    .find((address) => /^https?:\/\/[^\s/]/i.test(address));
}

/** H5P.com puts the title in `aria-label`. */
function titleOf({ attributes }: Tag): string {
  const title = (attributes.get("title") || attributes.get("aria-label") || "").replace(/\s+/g, " ").trim();
  return BOILERPLATE_TITLE.test(title) ? "" : title;
}
