import type { Entries } from "~/domain/courses/places/snapshot";
import { type CourseWindow, intercept } from "../course-window/patching";

/** What a course keeps while it plays apart. It lasts as long as the stage's page. */
export const kept = {
  local: new Map<string, string>(),
  session: new Map<string, string>(),
  cookies: new Map<string, string>(),
};

const DATABASES = "coursefolio-apart:";
let ownDatabases = "";

const STORAGES = { localStorage: storageOver(kept.local), sessionStorage: storageOver(kept.session) };

/** Gives a window storage of its own, so that it neither reads nor overwrites the visitor's progress. */
export function keepApart(view: CourseWindow): void {
  for (const [name, value] of Object.entries(STORAGES))
    Object.defineProperty(view, name, { value, configurable: true });
  Object.defineProperty(view, "cookieStore", { value: undefined, configurable: true });
  Object.defineProperty(view.Document.prototype, "cookie", {
    get: () => [...kept.cookies].map((cookie) => cookie.join("=")).join("; "),
    set: (text) => setCookie(String(text)),
    configurable: true,
  });
  for (const method of ["open", "deleteDatabase"])
    intercept(view.IDBFactory?.prototype, method, (proceed, args) => {
      args[0] = databaseFor(String(args[0]));
      return proceed();
    });
}

export function fill(store: Map<string, string>, entries: Entries = []): void {
  for (const [key, text] of entries) store.set(key, text);
}

/** Games save to a database, which cannot be held in memory. It gets a name of this page's, and earlier pages' are deleted. */
function databaseFor(name: string): string {
  if (!ownDatabases) {
    ownDatabases = `${DATABASES}${Math.random()}:`;
    const isLeftOver = (one: string): boolean => one.startsWith(DATABASES) && !one.startsWith(ownDatabases);
    indexedDB.databases?.().then(
      (all) => all.map((one) => one.name && isLeftOver(one.name) && indexedDB.deleteDatabase(one.name)),
      () => {},
    );
  }
  return name.startsWith(DATABASES) ? name : ownDatabases + name;
}

export function setCookie(text: string): void {
  const [, name = "", value = "", attributes = ""] = /^([^=;]*)=?([^;]*)(.*)/s.exec(text) ?? [];
  const [age, expiry] = [/;\s*max-age=([^;]*)/i, /;\s*expires=([^;]*)/i].map((rule) => rule.exec(attributes)?.[1]);
  if (age ? Number(age) <= 0 : Date.parse(expiry ?? "") <= Date.now()) kept.cookies.delete(name.trim());
  else kept.cookies.set(name.trim(), value.trim());
}

/** Courses also use storage as a plain object, as in `localStorage.bookmark = 3`. */
function storageOver(store: Map<string, string>): Storage {
  const methods = {
    getItem: (key: unknown) => store.get(String(key)) ?? null,
    setItem: (key: unknown, value: unknown) => void store.set(String(key), String(value)),
    removeItem: (key: unknown) => void store.delete(String(key)),
    clear: () => store.clear(),
    key: (index: number) => [...store.keys()][index] ?? null,
    get length() {
      return store.size;
    },
  };
  return new Proxy(Object.create(methods), {
    get: (storage, key) => (key in storage ? storage[key] : store.get(String(key))),
    set: (_storage, key, value) => Boolean(store.set(String(key), String(value))),
    defineProperty: (_storage, key, { value }) => Boolean(store.set(String(key), String(value))),
    has: (storage, key) => key in storage || store.has(String(key)),
    deleteProperty: (_storage, key) => store.delete(String(key)) || true,
    ownKeys: () => [...store.keys()],
    getOwnPropertyDescriptor: (_storage, key) =>
      store.has(String(key))
        ? { value: store.get(String(key)), writable: true, enumerable: true, configurable: true }
        : undefined,
  });
}
