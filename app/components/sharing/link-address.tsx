import { CopyButton } from "~/ui/copy-button";

export function LinkAddress({ url, label = "Share link" }: { url: string; label?: string }) {
  return (
    <div className="link-address">
      <input
        type="text"
        className="code"
        aria-label={label}
        readOnly
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton text={url} label="Copy link" className="button primary" />
    </div>
  );
}
