import { useEffect, useRef, useState } from "react";
import type { UploadRule } from "~/domain/files/upload";
import type { FigureEdit, FigureEdits } from "~/domain/projects/artefacts/figure-edits";
import type { Artefact } from "~/domain/projects/artefacts/views";
import { type HeldFile, useFormState } from "~/ui/form-state";
import { findHeld, sendFile } from "~/ui/send-file";

/** Where a figure's file comes from: a drop, a paste, or another site. */
export interface FileSource {
  load(): Promise<File>;
  /** Its original, for the writer to fetch by hand if its host refuses us. */
  address?: string;
}

/** `fraction` is set while it is on its way, and `problem` once it has failed. */
export type Transfer = Partial<FileSource> & { fraction?: number; problem?: string };

export interface FigureUploads {
  rule: UploadRule;
  /** By the id of the held file. */
  held: Record<string, Artefact>;
  /** By figure. */
  transfers: Record<string, Transfer | undefined>;
  upload(id: string, source: FileSource): void;
  cancel(id: string): void;
}

const SESSION_ENDED = "Your session has ended. Log in in another tab, then try again.";
const HOLD = "/hold/artefact";
/** Browsers open six connections to a host, and the preview and other pages need some. */
const AT_ONCE = 2;

export function useFigureUploads(
  edits: FigureEdits,
  edit: (id: string, changes: FigureEdit) => void,
  rule: UploadRule,
  isSaved: (id: string) => boolean,
): FigureUploads {
  const { waitFor } = useFormState();
  const [held, setHeld] = useState<FigureUploads["held"]>({});
  const [transfers, setTransfers] = useState<FigureUploads["transfers"]>({});
  const running = useRef(new Map<string, AbortController>());
  const asked = useRef(new Set<string>());
  const lanes = useRef<Promise<unknown>[]>(Array(AT_ONCE).fill(Promise.resolve()));
  const track = (id: string, transfer?: Transfer): void => setTransfers((all) => ({ ...all, [id]: transfer }));

  function keep({ id, artefact }: HeldFile & { artefact?: Artefact }): void {
    asked.current.add(id);
    if (artefact) setHeld((all) => ({ ...all, [id]: artefact }));
  }

  // A draft and a Word file name held files that this page has not seen.
  useEffect(() => {
    for (const [id, { file_held: fileId }] of Object.entries(edits)) {
      if (!fileId || isSaved(id) || asked.current.has(fileId)) continue;
      asked.current.add(fileId);
      track(id, { fraction: 1 });
      void findHeld(HOLD, fileId).then((found) => {
        if (found) keep(found);
        const problem =
          found === null
            ? "Its upload waited a day for a save, and is gone."
            : "It is uploaded, but cannot be shown just now.";
        track(id, found ? undefined : { problem });
      });
    }
  });

  useEffect(() => {
    const all = running.current;
    return () => {
      for (const attempt of all.values()) attempt.abort();
    };
  }, []);

  async function send(id: string, source: FileSource, signal: AbortSignal): Promise<void> {
    try {
      signal.throwIfAborted();
      const file = await source.load();
      if (file.size > rule.maxBytes) throw new Error(rule.tooLarge);
      signal.throwIfAborted();
      const sent = await sendFile(HOLD, file, signal, (fraction) => track(id, { fraction }));
      if (!("held" in sent)) throw new Error("error" in sent ? sent.error : "");
      keep(sent.held);
      edit(id, { file_held: sent.held.id });
      track(id);
    } catch (error) {
      const cause = (error as Error).message.replace(/^User not authenticated.*/, SESSION_ENDED);
      track(id, { ...source, problem: signal.aborted ? "The upload was cancelled." : cause });
    }
  }

  function upload(id: string, source: FileSource): void {
    const attempt = new AbortController();
    running.current.set(id, attempt);
    track(id, { fraction: 0 });
    const sending = (lanes.current.shift() as Promise<unknown>).then(() => send(id, source, attempt.signal));
    lanes.current.push(sending);
    // One that fails is saved as a gap.
    waitFor(
      sending.then(() => true),
      "uploading",
    );
  }

  return { rule, held, transfers, upload, cancel: (id) => running.current.get(id)?.abort() };
}
