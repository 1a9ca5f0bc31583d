import { mkdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { db } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { MAX_PIXELS, writeImageSet } from "~/platform/images.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import { files } from "~/platform/schema/uploads";
import { flushFolder } from "~/platform/store/flushing.server";
import { commitUpload, discard, scratchPath } from "~/platform/store/store.server";
import { readHead } from "~/platform/zip/signature.server";
import type { MemberViewer } from "../accounts/viewer";
import { trimHeldUploads } from "./held-uploads.server";
import type { FileKind, StoredFile } from "./records.server";
import { firstState, type Upload } from "./upload";

/** Checks an upload by its content, and writes what is to be kept of it into the folder. */
export type Preparation = (upload: Upload, folder: string) => Promise<Pick<StoredFile, "name" | "mediaType" | "image">>;

/** The name under which a file that is not an image is stored. */
export const DOCUMENT = "document";

export async function storeFile(
  viewer: MemberViewer,
  upload: Upload,
  kind: FileKind,
  prepare: Preparation,
): Promise<string> {
  const [id, folder] = [newId(), scratchPath()];
  try {
    await mkdir(folder);
    const prepared = await prepare(upload, folder);
    const row = {
      id,
      ownerId: viewer.member.id,
      kind,
      state: firstState(upload),
      ...prepared,
      bytes: (await flushFolder(folder)).bytes,
    };
    await commitUpload(folder, "files", id, () => db().insert(files).values(row).run());
    await trimHeldUploads(viewer, files);
    return id;
  } finally {
    await discard(folder);
  }
}

const IMAGE_SIGNATURES = ["\xff\xd8\xff", "\x89PNG\r\n", "GIF87a", "GIF89a"];

export function looksLikeImage(head: Buffer, { isImported }: Upload): boolean {
  if (isImported && head.toString("latin1", 8, 12) === "WEBP") return true;
  return IMAGE_SIGNATURES.some((signature) => head.toString("latin1", 0, 8).startsWith(signature));
}

export function looksLikePdf(head: Buffer): boolean {
  return /^\s*(ï»¿)?%PDF-/.test(head.toString("latin1", 0, 1024));
}

export function withExtension(name: string, extension: string): string {
  return name.toLowerCase().endsWith(`.${extension}`)
    ? name
    : `${name.replace(/\.[a-z][a-z0-9]{1,4}$/i, "")}.${extension}`;
}

export function asImage(widths: number[]): Preparation {
  return async (upload, folder) => {
    const { path, name } = upload;
    if (!looksLikeImage(await readHead(path, 12), upload)) {
      throw new Refusal("Only JPG, PNG, and GIF files are allowed.");
    }
    try {
      return { name, mediaType: "image/webp", image: await writeImageSet(path, folder, widths) };
    } catch (error) {
      throw asRefusal(error) ?? unreadableImage(String(error));
    }
  };
}

function unreadableImage(cause: string): Refusal {
  return /pixel limit/i.test(cause)
    ? new Refusal(
        `The image has more than ${MAX_PIXELS / 1e6} million pixels, which is the limit. Resize it and try again.`,
        { status: 413 },
      )
    : new Refusal("The image is damaged or incomplete. Save it again as a JPG or PNG, and upload that.");
}

const DOCUMENT_TYPES = {
  pdf: {
    mediaType: "application/pdf",
    isIt: looksLikePdf,
  },
  doc: {
    mediaType: "application/msword",
    isIt: (bytes: Buffer) => bytes.toString("hex", 0, 4) === "d0cf11e0" && bytes.includes("WordDocument", 0, "utf16le"),
  },
  docx: {
    mediaType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    isIt: (bytes: Buffer) => bytes.toString("latin1", 0, 2) === "PK" && bytes.includes("word/document"),
  },
};

/** The name is given the extension of what the file really is. */
export function asDocument(allowed: (keyof typeof DOCUMENT_TYPES)[], refusal: string): Preparation {
  return async ({ path, name }, folder) => {
    const bytes = await readFile(path);
    const extension = allowed.find((type) => DOCUMENT_TYPES[type].isIt(bytes));
    if (!extension) throw new Refusal(refusal);
    await rename(path, join(folder, DOCUMENT));
    return { name: withExtension(name, extension), mediaType: DOCUMENT_TYPES[extension].mediaType, image: null };
  };
}
