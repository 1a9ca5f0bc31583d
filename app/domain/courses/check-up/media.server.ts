import { formatBytes, MB } from "~/platform/format";
import { nameOf } from "../paths";
import type { Finding } from "./finding";
import { type Subject, VIDEO } from "./references.server";

const HEAVY: [kind: RegExp, bytes: number][] = [
  [VIDEO, 25 * MB],
  [/\.(mp3|m4a|wav|ogg|aac)$/i, 10 * MB],
  [/\.(png|jpe?g|gif|webp|bmp|svg)$/i, 4 * MB],
];
const CAPTIONS = /\.(vtt|srt|ttml|dfxp|sbv)$|captions?[^/]*\.(js|json|xml)$/i;

export function heavyMedia({ files }: Subject): Finding[] {
  const heavy = files.all.filter(({ path, size }) => HEAVY.some(([kind, bytes]) => kind.test(path) && size > bytes));
  return [
    {
      kind: "heavy",
      level: "advice",
      title: "Some media will be slow on a phone",
      advice: "Compress video to 720p and pictures to under 1 MB, keep their file names, and upload the zip again.",
      items: heavy.sort((a, b) => b.size - a.size).map(({ path, size }) => `${path} (${formatBytes(size)})`),
    },
  ];
}

/** Tools tie captions to videos in their own ways, so any caption file counts for every video but a page's own. */
export async function uncaptionedVideo({
  files,
  folder,
  outline,
  bareVideos,
  mutedVideos,
}: Subject): Promise<Finding[]> {
  const paths = files.all.map(({ path }) => path);
  const config = outline.tool === "Camtasia" && files.list(folder).files.find((name) => /_config\.xml$/i.test(name));
  const hasCaptions =
    paths.some((path) => CAPTIONS.test(nameOf(path))) ||
    (config && /trackType="Caption"/i.test(await files.text(folder + config)));
  const [inPages = [], muted = []] = [bareVideos, mutedVideos].map((videos) =>
    videos.flatMap(({ folder: from, url }) => files.follow(from, url)?.path ?? []),
  );
  const isMuted = new Set(muted);
  return [
    {
      kind: "captions",
      level: "advice",
      title: "Video has no caption file",
      advice:
        "If it has speech and no captions in the picture, add them in your authoring tool. Reviewers often watch with the sound off.",
      items: hasCaptions ? inPages : paths.filter((path) => VIDEO.test(path) && !isMuted.has(path)),
    },
  ];
}
