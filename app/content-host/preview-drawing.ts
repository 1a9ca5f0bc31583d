import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import type { OverlayOptions } from "sharp";
import type { PreviewImage } from "~/domain/discovery/preview-images.server";
import type { TypePairing } from "~/domain/portfolios/look";
import { truncate } from "~/platform/format";
import { sharp } from "~/platform/images.server";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";

const [WIDTH, HEIGHT, MARGIN, PICTURE] = [1200, 630, 72, 460];
const LOGO = { width: 320, height: 60, top: 40 };
const ICON = 96;
const FONT_FOLDERS = ["build/preview-fonts", "build/heading-fonts"];
const THEME_STYLES = {
  studio: { page: "#ffffff", ink: "#14171f", muted: "#505868", accent: "#1d43c4", face: "Inter Bold" },
  editorial: { page: "#faf6ef", ink: "#211c17", muted: "#5c5348", accent: "#9a3412", face: "Fraunces,Inter Medium" },
  nocturne: { page: "#12161c", ink: "#f0ede6", muted: "#aeb5c0", accent: "#f2be5c", face: "Fraunces,Inter Light" },
};
/** Each family is named as its file names it. Inter has the letters that it lacks, and the weight comes last. */
const HEADING_FACES: Record<TypePairing, string> = {
  modern: "Bricolage Grotesque 96pt ExtraBold,Inter Bold",
  classic: "Fraunces,Inter Medium",
  literary: "Newsreader 16pt 16pt,Inter Medium",
  friendly: "Nunito ExtraLight,Inter Ultra-Bold",
  technical: "JetBrains Mono,Inter Semi-Bold",
  legible: "Atkinson Hyperlegible Next,Inter Bold",
};
/** The fonts that we ship cover these. A server may have no others, and a line of empty boxes is worse than none. */
const UNCOVERED_LETTER = /(?![\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}])\p{L}/u;

let fonts: Promise<void> | undefined;

export async function drawPreviewImage({ heading, lines, theme, picture, ...look }: PreviewImage): Promise<Buffer> {
  fonts ??= loadFonts();
  await fonts;
  const open = await sharp();
  const { page, ink, muted, ...plain } = THEME_STYLES[theme];
  const accent = look.accent?.[theme === "nocturne" ? "onDark" : "onLight"] ?? plain.accent;
  const face = look.type ? HEADING_FACES[look.type] : plain.face;
  const width = WIDTH - 2 * MARGIN - (picture ? PICTURE : 0);
  const [first = "", second = ""] = lines;
  const block = (blockWidth: number, height: number) => ({
    create: { width: blockWidth, height, channels: 3 as const, background: accent },
  });

  const brand = look.logo
    ? await logoLayer(look.logo)
    : await words(look.wordmark, { face, colour: accent, size: 36, width, height: 48, top: 56 });

  const layers: (OverlayOptions | undefined)[] = [
    brand ?? { input: block(96, 10), left: MARGIN, top: MARGIN },
    await words(truncate(heading, 140), { face, colour: ink, size: 88, width, height: 290, top: MARGIN + 46 }),
    await words(truncate(first, 70), {
      face: "Inter Semi-Bold",
      colour: ink,
      size: 34,
      width,
      height: second ? 46 : 90,
      top: second ? 468 : 500,
    }),
    await words(truncate(second, 70), { face: "Inter", colour: muted, size: 28, width, height: 72, top: 518 }),
    picture
      ? {
          input: await open(await store.read(picture))
            .resize(PICTURE, HEIGHT, { position: "attention" })
            .toBuffer(),
          left: WIDTH - PICTURE,
          top: 0,
        }
      : { input: block(24, HEIGHT), left: WIDTH - 24, top: 0 },
    // With a logo and a picture, their colour would otherwise be nowhere.
    picture && look.accent ? { input: block(12, HEIGHT), left: WIDTH - PICTURE, top: 0 } : undefined,
  ];
  return open({ create: { width: WIDTH, height: HEIGHT, channels: 3, background: page } })
    .composite(layers.filter((layer) => layer !== undefined))
    .jpeg({ quality: 88, chromaSubsampling: "4:4:4" })
    .toBuffer();
}

/** The whole logo, on a clear square. */
export async function drawIcon(logo: Key): Promise<Buffer> {
  return (await sharp())(await store.read(logo))
    .ensureAlpha()
    .resize(ICON, ICON, { fit: "contain", background: "#0000" })
    .png()
    .toBuffer();
}

async function logoLayer(logo: Key): Promise<OverlayOptions> {
  const fitted = (await sharp())(await store.read(logo)).resize(LOGO.width, LOGO.height, { fit: "inside" });
  return { input: await fitted.png().toBuffer(), left: MARGIN, top: LOGO.top };
}

interface Setting {
  face: string;
  colour: string;
  size: number;
  width: number;
  height: number;
  top: number;
}

/** Sets the text at the largest size that fits. */
async function words(
  given: string,
  { face, colour, size, width, height, top }: Setting,
): Promise<OverlayOptions | undefined> {
  const plain = given.replace(/\p{Extended_Pictographic}|\p{C}|\uFE0F/gu, "").trim();
  if (!/[\p{L}\p{N}]/u.test(plain) || UNCOVERED_LETTER.test(plain)) return undefined;
  const text = `<span foreground="${colour}">${plain.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</span>`;
  for (let tried = size; tried >= 16; tried = Math.floor(tried * 0.86)) {
    const drawing = (await sharp())({ text: { text, font: `${face} ${tried}`, width, wrap: "word-char", rgba: true } });
    const { data, info } = await drawing.png().toBuffer({ resolveWithObject: true });
    if (info.height <= height) return { input: data, left: MARGIN, top };
  }
  return undefined;
}

/** A font stays known once any text has been set with its file. */
async function loadFonts(): Promise<void> {
  for (const folder of FONT_FOLDERS)
    for (const name of await readdir(folder))
      await (await sharp())({ text: { text: "a", fontfile: resolve(folder, name) } }).toBuffer();
}
