import { GRANT, ROOT } from "./address";

export interface Saved<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  clear(): void;
}

const GRANT_PLACEHOLDER = "{{stage}}";
export const PREFIX = "coursefolio:";

/** What storage would not take. */
const unstored = new Map<string, string>();

export function withoutGrant(text: string): string {
  return GRANT ? text.split(GRANT).join(GRANT_PLACEHOLDER) : text;
}

export function withGrant(text: string): string {
  return GRANT ? text.split(GRANT_PLACEHOLDER).join(GRANT) : text;
}

export function hasStorage(): boolean {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

/** Local storage. Where that is denied or full, an item lasts as long as the page. */
export const items = {
  keys: (): string[] => [...new Set([...unstored.keys(), ...(hasStorage() ? Object.keys(localStorage) : [])])],
  get: (key: string): string | null => unstored.get(key) ?? (hasStorage() ? localStorage.getItem(key) : null),
  set(key: string, text: string): void {
    try {
      localStorage.setItem(key, text);
      unstored.delete(key);
    } catch {
      unstored.set(key, text);
    }
  },
  remove(key: string): void {
    unstored.delete(key);
    if (hasStorage()) localStorage.removeItem(key);
  },
};

/** Progress kept in this browser. Other courses can read it, so the grant is taken out of any URL that a course saves. */
export function savedAs<Value>(name: string): Saved<Value> {
  const key = PREFIX + name;
  let latest: Value | undefined;

  return {
    read() {
      try {
        latest ??= JSON.parse(withGrant(items.get(key) ?? "null")) ?? undefined;
      } catch {}
      return latest;
    },
    write(value) {
      latest = value;
      items.set(key, withoutGrant(JSON.stringify(value)));
    },
    clear() {
      latest = undefined;
      items.remove(key);
    },
  };
}

/** The keys that a course has stored for itself, in local or session storage. */
export function ownKeys(courseId: string): string[] {
  return savedAs<string[]>(`${courseId}:keys`).read() ?? [];
}

/** Notes what a course stores for itself, and returns the way to remove that and no other course's. */
export function watchOwnStorage(courseId: string): () => void {
  const keys = savedAs<string[]>(`${courseId}:keys`);
  addEventListener("storage", ({ key, url }) => {
    const known = keys.read() ?? [];
    if (key && url.startsWith(ROOT.href) && !key.startsWith(PREFIX) && !known.includes(key))
      keys.write([...known, key]);
  });

  return () => {
    for (const key of hasStorage() ? (keys.read() ?? []) : []) {
      localStorage.removeItem(key);
      sessionStorage.removeItem(key);
    }
    keys.clear();
  };
}
