import type { Editor } from "@tiptap/core";
import { ImagePlus, MonitorPlay } from "lucide-react";
import { ARTEFACT_EXTENSIONS } from "~/domain/files/media-kinds";
import { FileButton } from "~/ui/file-button";
import { bringFiles, insertFigures } from "./bringing";
import { newFigureId, useFigures } from "./figure-store";

export const NEW_PIECE = "A video or other piece";

/** The toolbar's ways to add a figure. */
export function FigureTools({ editor }: { editor: Editor }) {
  const store = useFigures();
  const outside = store.saved.filter(({ id }) => !store.placed.has(id));

  function addLink(): void {
    const id = newFigureId();
    store.edit(id, { gap: NEW_PIECE });
    insertFigures(editor, [id]);
    setTimeout(() => document.getElementById(`${id}-link`)?.focus(), 50);
  }

  return (
    <span className="figure-tools">
      <FileButton accept={ARTEFACT_EXTENSIONS} multiple onFiles={(files) => bringFiles(editor, store, files)}>
        <ImagePlus aria-hidden /> Pictures or files
      </FileButton>
      <button type="button" className="button quiet" onClick={addLink}>
        <MonitorPlay aria-hidden /> Embed
      </button>
      {outside.length > 0 && (
        <select
          aria-label="Put an artefact in the text"
          value=""
          onChange={({ currentTarget: { value } }) => insertFigures(editor, [value])}
        >
          <option value="">Artefact</option>
          {outside.map(({ id, title, name }) => (
            <option key={id} value={id}>
              {title || name}
            </option>
          ))}
        </select>
      )}
    </span>
  );
}
