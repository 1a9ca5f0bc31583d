import { X } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import { useScripted } from "./use-scripted";

/** A modal dialog and the button that opens it. Without scripts it is a disclosure. */
export function Dialog({ opener, title, children }: { opener: ReactNode; title: string; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  if (!useScripted()) {
    return (
      <details className="plain-dialog">
        <summary className="button">{opener}</summary>
        <div className="panel">{children}</div>
      </details>
    );
  }
  return (
    <>
      <button type="button" className="button" onClick={() => dialog.current?.showModal()}>
        {opener}
      </button>
      <dialog ref={dialog} aria-labelledby={heading}>
        <div className="stack">
          <div className="heading-row">
            <h2 id={heading}>{title}</h2>
            <button type="button" className="button quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
              <X aria-hidden />
            </button>
          </div>
          {children}
        </div>
      </dialog>
    </>
  );
}
