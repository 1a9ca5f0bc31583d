export function TagList({ names, max = names.length, label }: { names: string[]; max?: number; label: string }) {
  if (names.length === 0) return null;
  return (
    <ul className="tag-list" aria-label={label}>
      {names.slice(0, max).map((name) => (
        <li key={name}>{name}</li>
      ))}
      {names.length > max && <li>{`+${names.length - max}`}</li>}
    </ul>
  );
}
