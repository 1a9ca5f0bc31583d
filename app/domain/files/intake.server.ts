import { db } from "~/platform/database.server";
import { detectFileType } from "~/platform/file-types.server";
import { newId } from "~/platform/ids.server";
import { MAX_PIXELS, writeImageSet } from "~/platform/images.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import { files } from "~/platform/schema/uploads";
import { commitUpload } from "~/platform/store/commit.server";
import type { Key } from "~/platform/store/keys.server";
import { documentKey, tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import type { MemberViewer } from "../accounts/viewer";
import { trimHeldUploads } from "./held-uploads.server";
import type { FileKind, StoredFile } from "./records.server";
import { firstState, type Upload } from "./upload";

/** Checks an upload by its content, and writes what is to be kept of it into the folder. */
export type Preparation = (upload: Upload, folder: Key) => Promise<Pick<StoredFile, "name" | "mediaType" | "image">>;

export async function storeFile(
  viewer: MemberViewer,
  upload: Upload,
  kind: FileKind,
  prepare: Preparation,
): Promise<string> {
  const [id, folder] = [newId(), tempKey()];
  try {
    await store.makeFolder(folder);
    const row = { id, ownerId: viewer.member.id, kind, state: firstState(upload), ...(await prepare(upload, folder)) };
    await commitUpload(folder, { area: "files", id }, ({ bytes }) =>
      db()
        .insert(files)
        .values({ ...row, bytes })
        .run(),
    );
    trimHeldUploads(viewer, files);
    return id;
  } finally {
    await store.remove(folder);
  }
}

export function isAllowedImage(type: string | undefined, { isImported }: Upload): boolean {
  return ["jpg", "png", "apng", "gif", ...(isImported ? ["webp"] : [])].includes(type ?? "");
}

export function withExtension(name: string, extension: string): string {
  return name.toLowerCase().endsWith(`.${extension}`)
    ? name
    : `${name.replace(/\.[a-z][a-z0-9]{1,4}$/i, "")}.${extension}`;
}

export function asImage(widths: number[]): Preparation {
  return async (upload, folder) => {
    const { key, name } = upload;
    if (!isAllowedImage(await detectFileType(key), upload)) {
      throw new Refusal("Only JPG, PNG, and GIF files are allowed.");
    }
    try {
      return { name, mediaType: "image/webp", image: await writeImageSet(key, folder, widths) };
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

/** Word's formats share their containers with other files, so each names a part that it must hold. */
const DOCUMENT_TYPES = {
  pdf: { mediaType: "application/pdf", container: "pdf", part: Buffer.from("") },
  doc: { mediaType: "application/msword", container: "cfb", part: Buffer.from("WordDocument", "utf16le") },
  docx: {
    mediaType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    container: "zip",
    part: Buffer.from("word/document"),
  },
};

/** The name is given the extension of what the file really is. */
export function asDocument(allowed: (keyof typeof DOCUMENT_TYPES)[], refusal: string): Preparation {
  return async ({ key, name }, folder) => {
    const [detected, bytes] = [await detectFileType(key), await store.read(key)];
    const extension = allowed.find(
      (type) => DOCUMENT_TYPES[type].container === detected && bytes.includes(DOCUMENT_TYPES[type].part),
    );
    if (!extension) throw new Refusal(refusal);
    await store.move(key, documentKey(folder));
    return { name: withExtension(name, extension), mediaType: DOCUMENT_TYPES[extension].mediaType, image: null };
  };
}
