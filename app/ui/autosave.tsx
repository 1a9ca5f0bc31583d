import { useEffect, useRef, useState } from "react";

const CHECK_EVERY_MS = 1000;

/** Posts the form around it whenever it has changed, and as the page is left. Files are not sent, only their ids. */
export function Autosave({ to, extra }: { to: string; extra: Record<string, string> }) {
  const status = useRef<HTMLParagraphElement>(null);
  const [text, setText] = useState("");
  const extraQuery = new URLSearchParams(extra).toString();

  useEffect(() => {
    const form = status.current?.closest("form");
    if (!form) return;
    const snapshot = (): string => {
      const typed = [...new FormData(form)].filter((entry): entry is [string, string] => typeof entry[1] === "string");
      return new URLSearchParams(typed).toString();
    };
    let saved = snapshot();

    const save = (): void => {
      const now = snapshot();
      // A form that is being submitted has its fields disabled, and so looks empty.
      if (now === saved || form.querySelector("fieldset:disabled")) return;
      saved = now;
      const body = new URLSearchParams(`${now}&${extraQuery}`);
      fetch(`${to}.data`, { method: "POST", body, keepalive: now.length < 60_000 })
        .then(
          ({ status }) => status === 200,
          () => false,
        )
        .then((ok) => setText(ok ? "Draft saved" : "Not saved yet"));
    };
    const timer = setInterval(save, CHECK_EVERY_MS);
    addEventListener("pagehide", save);
    return () => {
      save();
      clearInterval(timer);
      removeEventListener("pagehide", save);
    };
  }, [to, extraQuery]);

  return (
    <p ref={status} className="hint">
      {text}
    </p>
  );
}
