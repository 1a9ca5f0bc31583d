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
