export interface Saved<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  clear(): void;
}

const GRANT_PLACEHOLDER = "{{stage}}";
const PREFIX = "coursefolio:";
const GRANT = /^\/(play\.[^/]+)\//.exec(location.pathname)?.[1] ?? GRANT_PLACEHOLDER;

export function withoutGrant(text: string): string {
  return text.split(GRANT).join(GRANT_PLACEHOLDER);
}

export function hasStorage(): boolean {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

/**
 * Progress kept in this browser. Where storage is denied or full, it lasts as long as the page.
 * Other courses can read this storage, so the grant is taken out of any URL that a course saves.
 */
export function savedAs<Value>(name: string): Saved<Value> {
  const key = PREFIX + name;
  let latest: Value | undefined;

  return {
    read() {
      try {
        latest ??= JSON.parse(localStorage.getItem(key)?.split(GRANT_PLACEHOLDER).join(GRANT) ?? "null") ?? undefined;
      } catch {}
      return latest;
    },
    write(value) {
      latest = value;
      try {
        localStorage.setItem(key, withoutGrant(JSON.stringify(value)));
      } catch {}
    },
    clear() {
      latest = undefined;
      if (hasStorage()) localStorage.removeItem(key);
    },
  };
}

/** Notes what a course stores for itself, and returns the way to remove that and no other course's. */
export function watchOwnStorage(courseId: string): () => void {
  const keys = savedAs<string[]>(`${courseId}:keys`);
  const root = new URL(".", location.href).href;
  addEventListener("storage", ({ key, url }) => {
    const known = keys.read() ?? [];
    if (key && url.startsWith(root) && !key.startsWith(PREFIX) && !known.includes(key)) keys.write([...known, key]);
  });

  return () => {
    for (const key of hasStorage() ? (keys.read() ?? []) : []) {
      localStorage.removeItem(key);
      sessionStorage.removeItem(key);
    }
    keys.clear();
  };
}
