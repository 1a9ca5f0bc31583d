import { CircleAlert } from "lucide-react";
import { type MouseEvent, useEffect, useRef } from "react";

/** Bubbles from a field that is about to take the focus, so that whatever is hiding it can show it. */
export const REVEAL = "reveal";

export function reveal(field: HTMLElement | null): void {
  field?.dispatchEvent(new Event(REVEAL, { bubbles: true }));
  field?.scrollIntoView({ block: "center" });
  field?.focus({ preventScroll: true });
}

export function ErrorSummary({ errors, prefix }: { errors: Record<string, string>; prefix: string }) {
  const summary = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new rejection takes the focus again
  useEffect(() => summary.current?.focus(), [errors]);

  function focusField(event: MouseEvent, id: string): void {
    const field = document.getElementById(id);
    if (!field) return;
    event.preventDefault();
    reveal(field);
  }

  return (
    // biome-ignore lint/a11y/noAutofocus: without scripts, this is how the summary gets the focus
    <div ref={summary} className="error-summary" role="alert" tabIndex={-1} autoFocus>
      <CircleAlert aria-hidden />
      <div>
        <h2>There is a problem</h2>
        <ul>
          {Object.entries(errors).map(([name, message]) => (
            <li key={name}>
              {name ? (
                <a href={`#${prefix}${name}`} onClick={(event) => focusField(event, prefix + name)}>
                  {message}
                </a>
              ) : (
                message
              )}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
