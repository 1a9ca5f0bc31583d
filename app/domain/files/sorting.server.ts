import { detectFormat, type Format } from "./formats.server";
import type { Upload } from "./upload";

const DOCUMENT_FORMATS = ["pdf", "doc", "docx", "docm", "dotx", "ppt", "pptx", "ppsx", "pptm", "potx", "locked-office"];

/** Where a file belongs when its owner has not said. It may still be refused there, with the advice that fits it. */
export async function sortUpload({ upload }: { upload: Upload }): Promise<"word" | "artefact" | "course"> {
  const format = await detectFormat(upload);
  if (format.id === "docx") return "word";
  return isArtefactFormat(format, upload) ? "artefact" : "course";
}

function isArtefactFormat({ id, group }: Format, { name }: Upload): boolean {
  // A page may leave out its <html> and open with a drawing.
  if (id === "svg") return !/\.x?html?$/i.test(name);
  return ["image", "video", "audio"].includes(group ?? "") || DOCUMENT_FORMATS.includes(id);
}
