import { useState } from "react";
import { ARTEFACT_EXTENSIONS } from "~/domain/files/media-kinds";
import { FileButton } from "~/ui/file-button";
import { UploadProgress } from "~/ui/upload-field";
import { linkIn } from "./bringing";
import type { FigureSlot } from "./figure-node";
import { useFigures } from "./figure-store";
import { NEW_PIECE } from "./figure-tools";

/** A figure that has no file or link yet: it is on its way, it failed, or it could not be brought. */
export function FigureGap({ slot, idToFill }: { slot: FigureSlot; idToFill(): string }) {
  const store = useFigures();
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  const id = slot.id ?? String(slot.key);
  const { fraction, problem, load, address } = store.transfers[id] ?? {};
  const description =
    slot.gap ?? store.edits[id]?.gap ?? "A figure that belongs to another project, or has been deleted";
  if (fraction !== undefined)
    return <UploadProgress name={description} fraction={fraction} onCancel={() => store.cancel(id)} />;

  function addLink(): void {
    const link = linkIn(typed) ?? linkIn(`https://${typed.trim()}`);
    setWrong(!link);
    if (link) store.edit(idToFill(), link);
  }

  return (
    <>
      <p>
        <strong>
          {description === NEW_PIECE ? "Add a video, slides or another piece" : `Missing here: ${description}`}
        </strong>
        <span className={problem ? "field-error" : "hint"} role={problem && "alert"}>
          {problem ?? "Visitors see nothing here until you fill it."}
        </span>
      </p>
      <div className="actions">
        <FileButton
          accept={ARTEFACT_EXTENSIONS}
          className="button"
          onFiles={([file]) => file && store.upload(idToFill(), { load: async () => file })}
        >
          Choose a file
        </FileButton>
        {load && (
          <button type="button" className="button quiet" onClick={() => store.upload(id, { load, address })}>
            Try again
          </button>
        )}
        {address && (
          <a href={address} target="_blank" rel="noopener noreferrer" className="button quiet">
            Open the original
          </a>
        )}
      </div>
      <div className="figure-link">
        <input
          id={`${id}-link`}
          type="text"
          inputMode="url"
          aria-label="Link or embed code"
          aria-invalid={isWrong}
          placeholder="Or paste a link or embed code"
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && addLink()}
          onBlur={() => typed && addLink()}
        />
        <button type="button" className="button" onClick={addLink}>
          Add
        </button>
      </div>
      {isWrong && (
        <p className="field-error" role="alert">
          That is not a web address, or an embed code with one in it.
        </p>
      )}
    </>
  );
}
