import { useEffect, useState } from "react";
import { ARTEFACT_EXTENSIONS } from "~/domain/files/media-kinds";
import type { UploadRule } from "~/domain/files/upload";
import { Form, Submit } from "~/ui/form";
import { UploadField } from "~/ui/upload-field";

/** A file that is chosen here, or dropped anywhere on the page, becomes a draft. */
export function DropWork({ rule }: { rule: UploadRule }) {
  const [note, setNote] = useState("");
  const input = (): HTMLInputElement => document.getElementById("work") as HTMLInputElement;

  // biome-ignore lint/correctness/useExhaustiveDependencies: the field is looked up at each use
  useEffect(() => {
    function take(event: DragEvent): void {
      const { types, files } = event.dataTransfer ?? {};
      if (!types?.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop" || !files) return;
      setNote(files.length > 1 ? "Drop one file at a time. Each makes a project of its own." : "");
      if (files.length !== 1) return;
      input().files = files;
      input().dispatchEvent(new Event("change", { bubbles: true }));
      input().scrollIntoView({ block: "center" });
    }
    const listening = new AbortController();
    for (const name of ["dragover", "drop"] as const) addEventListener(name, take, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <Form hasFiles className="form drop-work">
      <UploadField
        name="work"
        label="Start a project from a file"
        hint={`A course zip, a video, a PDF, slides, a picture, or a case study in Word. Up to ${rule.limit}. It becomes a draft.`}
        accept={`.zip,.h5p,.html,.htm,${ARTEFACT_EXTENSIONS}`}
        sendTo="/hold/work"
        rule={rule}
        onHeld={() => input().form?.requestSubmit()}
      />
      {note && (
        <p className="field-error" role="alert">
          {note}
        </p>
      )}
      <div className="actions">
        <Submit className="button" busyLabel="Making your draft...">
          Make a draft
        </Submit>
      </div>
    </Form>
  );
}
