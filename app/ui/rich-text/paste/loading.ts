const MAX_BYTES = 10 * 1024 * 1024;
const TIMEOUT_MS = 20_000;
const MAX_REDRAWN_SIDE = 2240;
const TOO_LARGE = "The picture is larger than 10 MB.";
const NOT_A_PICTURE = "What came was not a picture that can be used.";

/** The formats that are uploaded as they are. */
const SIGNATURES = [
  { start: /^\x89PNG/, type: "image/png", extension: "png" },
  { start: /^\xff\xd8\xff/, type: "image/jpeg", extension: "jpg" },
  { start: /^GIF8/, type: "image/gif", extension: "gif" },
  { start: /^RIFF.{4}WEBP/s, type: "image/webp", extension: "webp" },
  { start: /^.{4}ftypavif/s, type: "image/avif", extension: "avif" },
];

class LoadError extends Error {}

export async function loadAddress(address: string, name: string): Promise<File> {
  return asUploadable(/^data:/i.test(address) ? decodeDataUri(address) : await download(address), name);
}

export async function loadHex(hex: string, name: string): Promise<File> {
  const digits = hex.replace(/\s+/g, "");
  const bytes = new Uint8Array(digits.length >> 1);
  const digit = (at: number): number => (digits.charCodeAt(at) & 15) + (digits.charCodeAt(at) > 57 ? 9 : 0);
  for (let at = 0; at < bytes.length; at++) bytes[at] = digit(2 * at) * 16 + digit(2 * at + 1);
  return asUploadable(new Blob([bytes]), name);
}

/** Any other picture that the browser can show is drawn again. That includes SVG, which then has the writer's fonts. */
export async function asUploadable(blob: Blob, name: string): Promise<File> {
  if (blob.size > MAX_BYTES) throw new LoadError(TOO_LARGE);
  const head = String.fromCharCode(...new Uint8Array(await blob.slice(0, 12).arrayBuffer()));
  const format = SIGNATURES.find(({ start }) => start.test(head));
  if (!format) return asUploadable(await redraw(blob), name);
  return new File([blob], `${name.replace(/\.[a-z][a-z0-9]{1,4}$/i, "")}.${format.extension}`, { type: format.type });
}

function decodeDataUri(uri: string): Blob {
  const comma = uri.indexOf(",");
  const [type, ...options] = uri.slice(5, comma).toLowerCase().split(";");
  const data = uri.slice(comma + 1);
  try {
    if (!options.includes("base64")) return new Blob([data.replace(/(%[\da-f]{2})+/gi, decodeURIComponent)], { type });
    const text = atob(decodeURIComponent(data));
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new Blob([bytes], { type });
  } catch {
    throw new LoadError("The picture was damaged when it was copied.");
  }
}

async function download(address: string): Promise<Blob> {
  const secure = address.replace(/^http:/, "https:");
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const request = (url: string): Promise<Response> =>
    fetch(url, { mode: "cors", credentials: "omit", referrerPolicy: "no-referrer", signal });
  try {
    // A secure page may not ask for an http address at all.
    const mayAskPlainly = secure !== address && location.protocol !== "https:";
    return await readCapped(await (mayAskPlainly ? request(address).catch(() => request(secure)) : request(secure)));
  } catch (error) {
    if (error instanceof LoadError) throw error;
    if (signal.aborted) throw new LoadError("The picture's site took too long to answer.");
    if (address.startsWith("blob:"))
      throw new LoadError("The program it was copied from did not hand the picture over.");
    throw new LoadError("The picture's site does not allow it to be copied, or could not be reached.");
  }
}

async function readCapped(response: Response): Promise<Blob> {
  if ([401, 403].includes(response.status)) throw new LoadError("The picture is private, or its link has expired.");
  if ([404, 410].includes(response.status)) throw new LoadError("The picture is no longer at its address.");
  if (!response.ok || !response.body) throw new LoadError("The picture's site did not send it.");

  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > MAX_BYTES) {
      await reader.cancel();
      throw new LoadError(TOO_LARGE);
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
}

async function redraw(blob: Blob): Promise<Blob> {
  try {
    const isVector = blob.type.startsWith("image/svg");
    const picture = isVector ? await decodeSvg(blob) : await createImageBitmap(blob);
    const fit = MAX_REDRAWN_SIDE / Math.max(picture.width, picture.height);
    const scale = Math.min(fit, isVector ? 3 : 1);
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(picture.width * scale);
    canvas.height = Math.ceil(picture.height * scale);
    canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const png = await encode(canvas, "image/png");
    return png.size > MAX_BYTES ? await encode(canvas, "image/jpeg") : png;
  } catch {
    throw new LoadError(NOT_A_PICTURE);
  }
}

/** As an image, an SVG runs no script and loads nothing. The page's policy allows `data:` images but not `blob:`. */
async function decodeSvg(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await blob.text())}`;
  await image.decode();
  return image;
}

function encode(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), type, 0.92));
}
