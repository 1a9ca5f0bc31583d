type Rgb = number[];

/** A member's colour, and the nearest to it that can be read on a light page and on a dark one. */
export interface Accent {
  chosen: string;
  onLight: string;
  onDark: string;
}

/** Of all the themes' pages and surfaces, those that leave an accent the least contrast. */
const LIGHT = { page: "#faf6ef", surface: "#f1eadd", towards: 0 };
const DARK = { page: "#12161c", surface: "#1c222b", towards: 255 };
/** As `--accent-soft` in themes.css. */
const TINT = 0.12;
/** AA asks for 4.5, and browsers round a mixed colour. */
const MIN_CONTRAST = 4.6;

/** As `#rrggbb`, from that, from `#rgb`, from either without its sign, or from `rgb(…)`. */
export function readColour(typed: string): string | undefined {
  const text = typed.trim().toLowerCase();
  const [, hex] = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text) ?? [];
  if (hex) return `#${hex.length === 3 ? hex.replace(/./g, "$&$&") : hex}`;
  const channels = /^rgb\( ?(\d+)[, ]+(\d+)[, ]+(\d+) ?\)$/.exec(text)?.slice(1).map(Number);
  return channels?.every((channel) => channel <= 255) ? hexOf(channels) : undefined;
}

export function accentOf(chosen: string): Accent | null {
  return chosen ? { chosen, onLight: readableOn(LIGHT, chosen), onDark: readableOn(DARK, chosen) } : null;
}

export function contrast(one: string, other: string): number {
  const [dark = 0, light = 0] = [one, other].map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** Mixing with black or white keeps the hue. */
function readableOn({ page, surface, towards }: typeof LIGHT, chosen: string): string {
  for (let amount = 0; ; amount += 0.02) {
    const shade = mix(hexOf([towards, towards, towards]), chosen, Math.min(amount, 1));
    if ([surface, mix(shade, page, TINT)].every((ground) => contrast(shade, ground) >= MIN_CONTRAST)) return shade;
  }
}

function mix(one: string, other: string, amount: number): string {
  const rest = rgbOf(other);
  return hexOf(rgbOf(one).map((channel, index) => Math.round(channel * amount + (rest[index] ?? 0) * (1 - amount))));
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = rgbOf(colour)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function rgbOf(colour: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function hexOf(channels: Rgb): string {
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
