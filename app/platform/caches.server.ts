const clearers = new Set<() => void>();

/** In-memory state that belongs to the open site. It is created on first use, and dropped when the site closes. */
export function siteCache<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  clearers.add(() => {
    value = undefined;
  });
  return () => (value ??= create());
}

export function clearCaches(): void {
  for (const clear of clearers) clear();
}
