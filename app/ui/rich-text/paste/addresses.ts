import { webAddress } from "./markup";

const LAZY_SOURCES = ["data-src", "data-lazy-src", "data-original", "data-image"];
const SOURCE_SETS = ["data-srcset", "data-lazy-srcset", "srcset"];
/** The widest copy that the site keeps of a picture. */
const ENOUGH_WIDTH = 2240;
const WIDTH_AT_1X = 800;

interface Candidate {
  address: string;
  width: number;
}

/** The address to load a picture from: http(s), `data:` or `blob:`. */
export function bestAddress(image: Element): string | undefined {
  // Beside a lazy address, `src` is only a placeholder, even if that address is of no use.
  const source = lazySource(image) ?? image.getAttribute("src")?.trim() ?? "";
  const site = webAddress(image.getAttribute("src"), image);
  // Browsers make `src` absolute as they copy, but leave the other attributes as they were written.
  const resolve = (text: string): string | undefined => webAddress(text, image, text[0] === "/" ? site : undefined);

  const sources = [...(image.closest("picture")?.querySelectorAll("source:not([media*='max-width'])") ?? [])];
  const candidates = [image, ...sources.reverse()]
    .flatMap((element) => SOURCE_SETS.flatMap((name) => parseSourceSet(element.getAttribute(name) ?? "")))
    .flatMap(({ address, width }) => {
      const resolved = resolve(address);
      return resolved ? { address: resolved, width } : [];
    });
  const enough = candidates.filter(({ width }) => width >= ENOUGH_WIDTH).sort((a, b) => a.width - b.width);
  const chosen = enough[0] ?? candidates.sort((a, b) => b.width - a.width)[0];
  const address = chosen?.address ?? (/^(data|blob):/i.test(source) ? source : resolve(source));
  return address && withoutWixBlur(address);
}

export function lazySource(element: Element): string | undefined {
  return LAZY_SOURCES.map((name) => element.getAttribute(name)?.trim()).find(Boolean);
}

export function nameFrom(address: string): string {
  if (!address.startsWith("http")) return "Picture";
  const last = new URL(address).pathname.replace(/%2f/gi, "/").split("/").at(-1) ?? "";
  const name = last.replace(/%20|\+/g, " ");
  return /^.{1,100}\.\w{3,4}$/.test(name) ? name : "Picture";
}

/** An address may hold commas, so only one at its end or after its descriptor parts two candidates. */
function parseSourceSet(set: string): Candidate[] {
  return [...set.matchAll(/([^\s,]\S*)(?:\s+([\d.]+)([wx])(?=\s*(?:,|$)))?/g)].map(
    ([, address = "", amount = "1", unit]) => ({
      address: address.replace(/,+$/, ""),
      width: Number(amount) * (unit === "w" ? 1 : WIDTH_AT_1X),
    }),
  );
}

/** Until it is scrolled to, a picture on Wix is a small, blurred copy. */
function withoutWixBlur(address: string): string {
  return address.replace(/^(https:\/\/static\.wixstatic\.com\/media\/[^/]+)\/v1\/.*\bblur_\d.*$/, "$1");
}
