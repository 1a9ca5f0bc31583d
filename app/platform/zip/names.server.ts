import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import yauzl from "yauzl";
import { quoted } from "../format";
import { Refusal } from "../refusal";

export interface PathLimits {
  pathLength: number;
  folderDepth: number;
}

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const MAX_NAME_BYTES = 255;
const OTHER_CODE_PAGES = ["cp850", "cp852", "cp866", "windows-1252", "shift_jis", "gbk", "big5", "euc-kr"];

/**
 * An entry's name, then other readings of it. A zip does not say which code page an unflagged name is in,
 * so the file is stored under the standard's (437) and can be looked up under the rest.
 */
export function decodeEntryName(entry: yauzl.Entry): [string, ...string[]] {
  const { fileNameRaw: raw, generalPurposeBitFlag: flags, extraFields } = entry;
  const stated = extraFields.some((field) => field.id === UNICODE_PATH_FIELD);
  if (isUtf8(raw) && !stated) return [raw.toString("utf8")];

  const standard = yauzl.getFileNameLowLevel(isUtf8(raw) ? flags : flags & ~UTF8_FLAG, raw, extraFields, true);
  return stated ? [standard] : [standard, ...OTHER_CODE_PAGES.map((page) => iconv.decode(raw, page))];
}

/** The name as a relative path with forward slashes, which cannot leave the folder that it is joined to. */
export function containedPath(name: string, limits: PathLimits): string {
  const segments = name.split(/[\\/]/).filter((segment) => segment !== "" && segment !== ".");
  const absolute = /^[\\/]/.test(name) || /^[a-z]:$/i.test(segments[0] ?? "");
  if ((absolute && segments.length > 0) || segments.some((segment) => /^\.\.[. ]*$/.test(segment))) {
    throw new Refusal(
      `The zip holds ${quoted(name)}, which points outside the course's folder. Unzip it, zip the course's folder again, and upload that.`,
    );
  }
  if (name.includes("\0")) {
    throw new Refusal(`The zip holds a damaged file name, ${quoted(name)}. Zip the course's folder again.`);
  }

  const path = segments.join("/");
  if (path.length > limits.pathLength || segments.some((segment) => Buffer.byteLength(segment) > MAX_NAME_BYTES)) {
    throw new Refusal(
      `The path ${quoted(name)} is too long. A path may have ${limits.pathLength} characters and one name ${MAX_NAME_BYTES} bytes. Shorten it and zip the course again.`,
    );
  }
  if (segments.length - 1 > limits.folderDepth) {
    throw new Refusal(
      `${quoted(name)} is nested more than ${limits.folderDepth} folders deep. Zip the course's own folder, without the folders around it.`,
    );
  }
  return path;
}
