/** Unsaved changes to a form, kept in this browser under the path of its page. */
export interface Draft {
  /** Whose it is, since people share computers. */
  writer: string;
  at: number;
  /** Only the fields that differ from what was saved, and the revision that they were written on. */
  changes: Record<string, string[]>;
}

const PREFIX = "draft:";
const DRAFT_TTL_MS = 30 * 24 * 3_600_000;

/** This tab's key for each path, so that saving in one tab does not erase what was typed in another. */
const keys = new Map<string, string>();

/** A browser may deny storage or have none left, and the form must work all the same. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Takes up the latest draft of a page, or else starts a new one. */
export function readDraft(path: string, writer: string): Draft | undefined {
  const [latest] =
    withStorage((storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith(`${PREFIX}${path} `))
        .map((key) => ({ key, draft: JSON.parse(storage.getItem(key) ?? "") as Draft }))
        .filter(({ draft }) => draft.writer === writer && draft.at > Date.now() - DRAFT_TTL_MS)
        .sort((one, other) => other.draft.at - one.draft.at),
    ) ?? [];
  if (latest) keys.set(path, latest.key);
  else keys.delete(path);
  return latest?.draft;
}

export function writeDraft(path: string, draft: Draft): void {
  const key = keys.get(path) ?? `${PREFIX}${path} ${Math.random().toString(36).slice(2)}`;
  keys.set(path, key);
  withStorage((storage) => storage.setItem(key, JSON.stringify(draft)));
}

export function forgetDraft(path: string): void {
  const key = keys.get(path);
  if (key) withStorage((storage) => storage.removeItem(key));
  keys.delete(path);
}

export function forgetAllDrafts(): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}
