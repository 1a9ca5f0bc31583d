/** Unsaved changes to a form, kept in this browser under the path of its page. */
export interface Draft {
  /** Whose it is, since people share computers. */
  writer: string;
  at: number;
  /** Only the fields that differ from what was saved, and the revision that they were written on. */
  changes: Record<string, string[]>;
}

const PREFIX = "draft:";
const KEPT_FOR_MS = 30 * 24 * 3_600_000;

/** A browser may deny storage or have none left, and the form must work all the same. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readDraft(path: string, writer: string): Draft | undefined {
  const draft: Draft | undefined = withStorage((storage) => JSON.parse(storage.getItem(PREFIX + path) ?? ""));
  return draft?.writer === writer && draft.at > Date.now() - KEPT_FOR_MS ? draft : undefined;
}

export function writeDraft(path: string, draft: Draft): void {
  withStorage((storage) => storage.setItem(PREFIX + path, JSON.stringify(draft)));
}

export function forgetDraft(path: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + path));
}

export function forgetAllDrafts(): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}
