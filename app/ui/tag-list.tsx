export function TagList({ names, most = names.length, label }: { names: string[]; most?: number; label: string }) {
  if (names.length === 0) return null;
  return (
    <ul className="tag-list" aria-label={label}>
      {names.slice(0, most).map((name) => (
        <li key={name}>{name}</li>
      ))}
      {names.length > most && <li>{`+${names.length - most}`}</li>}
    </ul>
  );
}
