export interface Saved<Value> {
  read(): Value | undefined;
  write(value: Value): void;
}

const HERE = "{{stage}}";

/**
 * Progress kept in this browser. Where storage is denied or full, it lasts as long as the page.
 * Other courses can read this storage, so the grant is taken out of any URL that a course saves.
 */
export function savedAs<Value>(name: string): Saved<Value> {
  const key = `coursefolio:${name}`;
  const grant = /^\/(play\.[^/]+)\//.exec(location.pathname)?.[1] ?? HERE;
  let latest: Value | undefined;

  return {
    read() {
      try {
        latest ??= JSON.parse(localStorage.getItem(key)?.split(HERE).join(grant) ?? "null") ?? undefined;
      } catch {}
      return latest;
    },
    write(value) {
      latest = value;
      try {
        localStorage.setItem(key, JSON.stringify(value).split(grant).join(HERE));
      } catch {}
    },
  };
}
