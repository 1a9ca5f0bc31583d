import { readdirSync } from "node:fs";
import sharp from "sharp";

export const picture = async (name = "a.png", width = 640, height = 360) =>
  new File(
    [
      await sharp({ create: { width, height, channels: 3, background: "#3a7" } })
        .png()
        .toBuffer(),
    ],
    name,
  );

export const pdf = (name = "Storyboard.pdf") => new File(["%PDF-1.4\n%%EOF"], name);

/** Only its first box, which is all that intake reads. */
export const video = (name = "clip.mp4", brand = "isom") => new File([`\0\0\0\x10ftyp${brand}\0\0\0\0`], name);

export const subtitles = () =>
  new File([Buffer.from("1\r\n00:00:00,000 --> 00:00:02,500\r\nCafé\r\n", "latin1")], "clip.srt");

export const addArtefact = (owner, projectId, fields) => owner.submit(`/project/artefacts/${projectId}/new`, fields);

export function storedFiles(site) {
  const entries = readdirSync(site.uploadsDir, { recursive: true, encoding: "utf8" });
  return entries.filter((path) => path.includes("/")).sort();
}

export const svg = (body, attributes = 'viewBox="0 0 200 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${attributes}>${body}</svg>`;

/** Red, green and blue frames, as a sharp image to save as a GIF or a WebP. */
export function threeFrames(width = 600, height = 40) {
  const frames = ["ff0000", "00ff00", "0000ff"].map((colour) => Buffer.alloc(width * height * 3, colour, "hex"));
  return sharp(Buffer.concat(frames), { raw: { width, height: height * 3, channels: 3, pageHeight: height } });
}

/** A GIF whose frames each draw one pixel on a canvas of this size. */
export function sparseGif(width, height, frames) {
  const header = Buffer.from("47494638396100000000800000000000ffffff", "hex");
  header.writeUInt16LE(width, 6);
  header.writeUInt16LE(height, 8);
  const frame = Buffer.from("21f904000a0000002c0000000001000100000202440100", "hex");
  frame.writeUInt16LE(width - 1, 9);
  frame.writeUInt16LE(height - 1, 11);
  return Buffer.concat([header, ...Array(frames).fill(frame), Buffer.from(";")]);
}
