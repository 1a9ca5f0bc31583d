import type { Refusal } from "~/platform/refusal";

/**
 * All that reads a stranger's file or long text. A task takes and returns plain data, reaches files through the store,
 * and has no database. Each is loaded on first use, so that a new thread starts quickly.
 */
export const TASKS = {
  readPackage: async () => (await import("~/domain/courses/reading/package.server")).readPackage,
  writeCover: async () => (await import("~/domain/courses/reading/cover.server")).writeCover,
  isFrameset: async () => (await import("~/domain/courses/reading/package.server")).isFrameset,
  rereadManifest: async () => (await import("~/domain/courses/reading/rereading.server")).rereadManifest,
  readPlaces: async () => (await import("~/domain/courses/places/readers/index.server")).readPlaces,
  listPrefetch: async () => (await import("~/domain/courses/prefetch/listing.server")).listPrefetch,
  runCheckUp: async () => (await import("~/domain/courses/check-up/checks.server")).runCheckUp,
  findExportProblem: async () => (await import("~/domain/courses/check-up/exporting.server")).findExportProblem,
  prepareFile: async () => (await import("~/domain/files/preparing.server")).prepareFile,
  sortUpload: async () => (await import("~/domain/files/sorting.server")).sortUpload,
  writeFirstPage: async () => (await import("~/platform/pdf.server")).writeFirstPage,
  parseProjectForm: async () => (await import("~/domain/projects/forms.server")).parseProjectForm,
  parsePreviewFields: async () => (await import("~/domain/projects/forms.server")).parsePreviewFields,
  toPlainTexts: async () => (await import("~/domain/writing/plain-text.server")).toPlainTexts,
  readArchive: async () => (await import("~/domain/transfer/archive.server")).readArchive,
  readWord: async () => (await import("~/domain/writing/word/read-word.server")).readWord,
};

export type TaskName = keyof typeof TASKS;

type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type TaskInput<Name extends TaskName> = Parameters<Task<Name>>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;

/** An error loses its class and its fields between threads, so a refusal crosses as data. */
export type TaskOutcome = { result: unknown } | { refusal: Pick<Refusal, "title" | "advice" | "status" | "field"> };
