import { errorCode, isDiskFull, Refusal } from "./refusal";

/** What to tell the site's host about an error at start-up or in a command, unless it is a fault of ours. */
export function friendlyErrorMessage(error: unknown): string | undefined {
  if (error instanceof Refusal) return error.message;
  if (isDiskFull(error)) return "The disk is full. Free some space where DATA_DIR and UPLOADS_DIR are, and try again.";

  const code = errorCode(error) ?? "";
  const path = error instanceof Error && "path" in error ? String(error.path) : "the database";
  if (/^(EACCES|EPERM|EROFS|SQLITE_(READONLY|CANTOPEN))/.test(code)) {
    return `This user may not use ${path}. Check its permissions, and DATA_DIR and UPLOADS_DIR.`;
  }
  if (/^(ENOTDIR|EEXIST)$/.test(code))
    return `${path} cannot be a folder, because a file is in the way. Check DATA_DIR and UPLOADS_DIR.`;
  if (/^(EISDIR|ENAMETOOLONG|ELOOP|EXDEV|EBUSY)$/.test(code))
    return `${path} cannot be used (${code}). Check the path.`;
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code))
    return "The database is damaged. Restore a backup with “coursefolio restore”.";
  if (code.startsWith("SQLITE_IOERR"))
    return "The database cannot be read or written. Check that the disk is not full or failing.";
  return undefined;
}
