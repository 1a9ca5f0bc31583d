import type { Editor } from "@tiptap/core";
import { FileUp } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { WordWriteUp } from "~/domain/uploads/word.server";
import { FileButton } from "~/ui/file-button";
import { useFormState } from "~/ui/form-state";
import { sendFile } from "~/ui/send-file";
import { suggestTitle } from "../courses/course-fields";
import { useFigures } from "./figure-store";

/** What is already written stays, and the file's text follows it. */
export function WordImport({ editor }: { editor: Editor }) {
  const [form, store] = [useFormState(), useFigures()];
  const [status, setStatus] = useState<{ text: string; isError?: boolean }>();
  const attempt = useRef<AbortController>();
  useEffect(() => () => attempt.current?.abort(), []);

  async function bring(file: File): Promise<boolean> {
    attempt.current?.abort();
    attempt.current = new AbortController();
    setStatus({ text: "Uploading..." });
    const sent = await sendFile<WordWriteUp>("/hold/word", file, attempt.current.signal, (fraction) =>
      setStatus({ text: fraction < 1 ? `Uploading... ${Math.floor(fraction * 100)}%` : "Reading the file..." }),
    );
    if ("error" in sent) setStatus({ text: sent.error, isError: true });
    if (!("held" in sent)) return false;

    const { title, html, edits } = sent.held;
    for (const [id, edit] of Object.entries(edits)) store.edit(id, edit);
    const end = editor.state.doc.content.size;
    editor.commands.insertContentAt(editor.isEmpty ? { from: 0, to: end } : end, html, { updateSelection: false });
    suggestTitle("title", title);
    setStatus({ text: `“${file.name}” has been added. Read it through, then save.` });
    return true;
  }

  return (
    <div className="actions word-import">
      <FileButton
        accept=".docx"
        className="button"
        onFiles={([file]) => file && form.waitFor(bring(file), "uploading")}
      >
        <FileUp aria-hidden /> Start from a Word file
      </FileButton>
      <p role="status" className={status?.isError ? "field-error" : "hint"}>
        {status?.text}
      </p>
    </div>
  );
}
