/** Unsaved changes to a form, kept in this browser under the path of its page. */
export interface Draft {
  /** Whose it is, since people share computers. */
  writer: string;
  at: number;
  /** Only the fields that differ from what was saved, and the revision that they were written on. */
  changes: Record<string, string[]>;
  /** The drafts of other tabs that this one began as, each with its `at` then. */
  copiedFrom?: Record<string, number>;
}

/** One open form's hold on its draft. No two tabs write under one key. */
export interface DraftStore {
  /** This tab's earlier draft of the page, or else the latest of any tab's. */
  found: Draft["changes"] | undefined;
  /** False when nothing is written, or when another tab has taken it for abandoned. */
  isWritten(): boolean;
  write(changes: Draft["changes"]): void;
  /** Removes this tab's draft, and those that it was copied from unless they have changed since. */
  forget(): void;
}

const PREFIX = "draft:";
const DRAFT_TTL_MS = 30 * 24 * 3_600_000;

/** A browser may deny storage or have none left, and the form must work all the same. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function read(key: string): Draft | undefined {
  return attempt(() => JSON.parse(localStorage.getItem(key) ?? "") as Draft);
}

function keysFrom(prefix: string): string[] {
  return attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
}

export function openDraft(path: string, writer: string): DraftStore {
  const page = `${PREFIX}${path} `;
  const key = page + Math.random().toString(36).slice(2);
  // Session storage is this tab's alone, and outlives a reload.
  const earlierKey = attempt(() => sessionStorage.getItem(page));
  const [source] = keysFrom(page)
    .flatMap((one) => {
      const draft = read(one);
      if (draft && draft.at < Date.now() - DRAFT_TTL_MS) localStorage.removeItem(one);
      else if (draft?.writer === writer) return { key: one, draft };
      return [];
    })
    .sort((a, b) => Number(b.key === earlierKey) - Number(a.key === earlierKey) || b.draft.at - a.draft.at);
  let copiedFrom = source ? { ...source.draft.copiedFrom, [source.key]: source.draft.at } : {};

  const removeIfUnchanged = (other: string): void => {
    if (other in copiedFrom && read(other)?.at === copiedFrom[other]) localStorage.removeItem(other);
    delete copiedFrom[other];
  };
  return {
    found: source?.draft.changes,
    isWritten: () => read(key) !== undefined,
    write(changes) {
      attempt(() => {
        localStorage.setItem(key, JSON.stringify({ writer, at: Date.now(), changes, copiedFrom } satisfies Draft));
        sessionStorage.setItem(page, key);
        if (earlierKey) removeIfUnchanged(earlierKey);
      });
    },
    forget() {
      attempt(() => {
        localStorage.removeItem(key);
        for (const other of Object.keys(copiedFrom)) removeIfUnchanged(other);
      });
      copiedFrom = {};
    },
  };
}

export function forgetAllDrafts(): void {
  for (const key of keysFrom(PREFIX)) localStorage.removeItem(key);
}
