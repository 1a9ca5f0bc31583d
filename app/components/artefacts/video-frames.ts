import type { Artefact } from "~/domain/projects/artefacts/views";

const MAX_WIDTH = 1600;
const STEP_MS = 20_000;
/** Videos often open on black, so several moments are tried, as fractions of their length. */
const MOMENTS = [0.1, 0.25, 0.5];

/** A video that this browser cannot decode goes without, and is tried again on its owner's next visit. */
export async function sendFrames(projectId: string, videos: Artefact[]): Promise<void> {
  for (const { id, url } of videos) {
    try {
      const body = new FormData();
      body.append("file", await takeFrame(url), "frame.jpg");
      await fetch(`/hold/frame/${projectId}/${id}`, { method: "POST", body });
    } catch {}
  }
}

async function takeFrame(src: string): Promise<Blob> {
  const video = Object.assign(document.createElement("video"), { crossOrigin: "anonymous", muted: true, src });
  const canvas = document.createElement("canvas");
  try {
    await reach(video, "loadedmetadata");
    canvas.width = Math.min(video.videoWidth, MAX_WIDTH);
    canvas.height = Math.round((canvas.width * video.videoHeight) / video.videoWidth);
    const drawing = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    for (const moment of MOMENTS) {
      // A browser's own recordings do not state their length.
      video.currentTime = moment * (Number.isFinite(video.duration) ? video.duration : 4);
      await reach(video, "seeked");
      drawing.drawImage(video, 0, 0, canvas.width, canvas.height);
      if (!isBlank(drawing.getImageData(0, 0, canvas.width, canvas.height))) break;
    }
    return await new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), "image/jpeg", 0.9),
    );
  } finally {
    video.removeAttribute("src");
    video.load();
  }
}

function reach(video: HTMLVideoElement, event: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    video.addEventListener(event, resolve, { once: true });
    video.onerror = reject;
    setTimeout(reject, STEP_MS);
  });
}

function isBlank({ data }: ImageData): boolean {
  return data.every((value, index) => Math.abs(value - (data[index % 4] ?? 0)) < 24);
}
