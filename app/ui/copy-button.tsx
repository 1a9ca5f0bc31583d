import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { useScripted } from "./use-scripted";

const FEEDBACK_MS = 2000;

export function CopyButton({ text, label, className = "button" }: { text: string; label: string; className?: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), FEEDBACK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  if (!useScripted()) return null;
  return (
    <button
      type="button"
      className={className}
      onClick={async ({ currentTarget }) => setCopied(await copy(text, currentTarget))}
    >
      {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
      <span aria-live="polite">{copied ? "Copied!" : label}</span>
    </button>
  );
}

/** The clipboard API is missing on plain http, as on a LAN, where the old command still works. */
async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const carrier = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    button.after(carrier);
    carrier.select();
    const copied = document.execCommand("copy");
    carrier.remove();
    button.focus();
    return copied;
  }
}
