export function Logo() {
  return (
    <svg className="logo" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M7 2h13l10 10v13a5 5 0 0 1-5 5H7a5 5 0 0 1-5-5V7a5 5 0 0 1 5-5Z" fill="currentColor" />
      <path d="M12.5 11.2v11.6L22 17Z" fill="var(--page)" />
    </svg>
  );
}
