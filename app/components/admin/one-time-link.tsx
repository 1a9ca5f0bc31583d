import { useActionData } from "@remix-run/react";
import { CopyButton } from "~/ui/copy-button";

/** A secret link that the page's action has just made. It is not stored, so it cannot be shown again. */
export function OneTimeLink({ label, hint }: { label: string; hint: string }) {
  const link = useActionData<{ link?: string }>()?.link;
  if (!link) return null;
  return (
    <div className="panel">
      <div className="field">
        <label htmlFor="shown-once">{label}</label>
        <p className="hint">{hint} Copy it now: it is shown only this once.</p>
        <input
          id="shown-once"
          className="code"
          readOnly
          // biome-ignore lint/a11y/noAutofocus: it is the answer to the button that was pressed
          autoFocus
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </div>
      <div className="actions">
        <CopyButton text={link} label="Copy link" />
      </div>
    </div>
  );
}
