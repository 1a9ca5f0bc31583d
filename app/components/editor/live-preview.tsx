import { type RefObject, useEffect, useRef, useState } from "react";
import type { Section } from "~/domain/projects/sections";
import type { ProjectView } from "~/domain/projects/views";
import { useScripted } from "~/ui/use-scripted";

/** What the editor tells the page in its preview. */
export interface PreviewMessage {
  project?: ProjectView;
  section: Section;
}

const CHECK_EVERY_MS = 600;
const RETRY_AFTER_MS = 4000;

interface LivePreviewProps {
  /** A new project has none. */
  id?: string;
  section: Section;
  /** Holds the form. */
  editor: RefObject<HTMLElement>;
}

/** The real page in a frame. With scripts it follows the form as it is typed, and without them it is the saved page. */
export function LivePreview({ id, section, editor }: LivePreviewProps) {
  const query = id ? `?id=${id}` : "";
  const frame = useRef<HTMLIFrameElement>(null);
  const [project, setProject] = useState<ProjectView>();
  const [isPaused, setPaused] = useState(false);
  const scripted = useScripted();

  useEffect(() => {
    let [sent, notBefore] = ["", 0];
    async function refresh(): Promise<void> {
      const form = editor.current?.querySelector("form");
      // A narrow screen hides the frame, and a form that is being sent looks empty.
      if (!form || !frame.current?.offsetParent || form.querySelector("fieldset:disabled") || Date.now() < notBefore)
        return;
      const fields = [...new FormData(form)].filter(
        ([name, value]) => typeof value === "string" && name !== "password",
      );
      const body = new URLSearchParams(fields as [string, string][]);
      if (String(body) === sent) return;
      notBefore = Number.POSITIVE_INFINITY;
      const view = await fetch(`/hold/preview${query}`, { method: "POST", body, signal: AbortSignal.timeout(60_000) })
        .then((response) => (response.ok ? response.json() : undefined))
        .catch(() => undefined);
      setPaused(!view);
      if (view) setProject(view);
      [sent, notBefore] = view ? [String(body), 0] : ["", Date.now() + RETRY_AFTER_MS];
    }
    const timer = setInterval(() => navigator.onLine && refresh(), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [editor, query]);

  useEffect(() => {
    const tell = (): void =>
      frame.current?.contentWindow?.postMessage({ project, section } satisfies PreviewMessage, "/");
    const greet = ({ source, origin }: MessageEvent): unknown =>
      source === frame.current?.contentWindow && origin === location.origin && tell();
    tell();
    const listening = new AbortController();
    addEventListener("message", greet, { signal: listening.signal });
    addEventListener("scroll", () => frame.current?.contentWindow?.postMessage("scrolled", "/"), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [project, section]);

  return (
    <aside className="live-preview" aria-label="Preview">
      <header>
        <p className="hint">
          {!scripted
            ? "The page as it was last saved"
            : isPaused
              ? "The preview is behind, and will catch up"
              : "What a visitor will see"}
        </p>
        {["Laptop", "Phone"].map((size) => (
          <label key={size} className="chip">
            <input type="radio" name="preview-size" value={size} defaultChecked={size === "Laptop"} /> {size}
          </label>
        ))}
      </header>
      <div>
        <iframe
          ref={frame}
          title="Preview of the page"
          src={`/project/preview${query}`}
          loading="lazy"
          allow="autoplay *; fullscreen *"
        />
      </div>
    </aside>
  );
}
