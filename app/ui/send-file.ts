import type { HeldFile } from "./form-state";

export type Sent<Held = HeldFile> = { held: Held } | { error: string } | { cancelled: true };

const NOUNS: Record<string, string> = {
  course: "course zip",
  image: "image",
  avatar: "avatar",
  logo: "logo",
  banner: "banner",
  resume: "resume",
  wizardResume: "resume",
};

/** Null when the upload is no longer waiting, and undefined when the server cannot say. */
export function findHeld(url: string, id: string): Promise<HeldFile | null | undefined> {
  return fetch(`${url}?${new URLSearchParams({ id })}`)
    .then((response) => (response.ok ? response.json() : response.status === 404 ? null : undefined))
    .catch(() => undefined);
}

/** `fetch` cannot report an upload's progress, so this uses XMLHttpRequest. */
export function sendFile<Held = HeldFile>(
  url: string,
  file: File,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Sent<Held>> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const body = new FormData();
    body.append("file", file);
    request.open("POST", url);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onabort = () => resolve({ cancelled: true });
    request.onerror = () =>
      resolve({
        error:
          "The upload did not reach the server. Check your connection, and that you chose a file and not a folder, then choose it again.",
      });
    request.onload = () => {
      if (request.status === 200) return resolve({ held: request.response });
      const byProxy =
        request.status === 413 &&
        "The file is larger than this site's web server accepts. Tell the site's administrator.";
      resolve({
        error:
          request.response?.error ||
          byProxy ||
          `Failed to upload ${NOUNS[url.slice(url.lastIndexOf("/") + 1)] ?? "the file"}: ${request.status}. Try again.`,
      });
    };
    signal.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}
