import { createContext, type ReactNode, useContext, useEffect, useRef, useState } from "react";
import type { UploadRule } from "~/domain/files/upload";
import type { FigureEdit, FigureEdits } from "~/domain/projects/artefacts/figure-edits";
import { type Artefact, BLANK_ARTEFACT } from "~/domain/projects/artefacts/views";
import { embedFor } from "~/domain/providers/embeds";
import { countGaps, figureIdsIn } from "~/domain/writing/figures";
import { useField } from "~/ui/form-state";
import { type FigureUploads, useFigureUploads } from "./use-figure-uploads";

/** The figures of all of a form's texts. A text holds only their ids, so one can be cut from it and pasted in another. */
export interface FigureStore extends Omit<FigureUploads, "held"> {
  saved: Artefact[];
  edits: FigureEdits;
  /** The field that now holds each id, in order. */
  placed: Map<string, string>;
  /** Saved figures that saving the form will delete. */
  removed: string[];
  savedGaps: number;
  /** As it will be once saved. Nothing, while it has no file or link. */
  find(id: string): Artefact | undefined;
  edit(id: string, changes: FigureEdit): void;
  /** Tells what a field's editor now holds. */
  report(field: string, html: string): void;
}

const Context = createContext<FigureStore | null>(null);

export function useFigures(): FigureStore {
  return useContext(Context) as FigureStore;
}

export function FigureProvider({
  saved,
  rule,
  children,
}: {
  saved: Artefact[];
  rule: UploadRule;
  children: ReactNode;
}) {
  const field = useField("figure_edits", false);
  const [edits, setEdits] = useState(() => readEdits(field.text));
  const [reports, setReports] = useState<Record<string, { ids: string[]; gaps: number }>>({});
  const edit = (id: string, changes: FigureEdit): void =>
    setEdits((all) => ({ ...all, [id]: { ...all[id], ...changes } }));
  // A figure that a save has deleted can come back by Undo or a paste, since its files are held.
  const known = useRef(new Map<string, Artefact>()).current;
  for (const artefact of saved) known.set(artefact.id, artefact);
  const { held, ...uploads } = useFigureUploads(edits, edit, rule, (id) => known.has(id));

  const placed = new Map([
    ...saved.flatMap(({ id, inText }) => (inText && !reports[inText] ? [[id, inText] as const] : [])),
    ...Object.entries(reports).flatMap(([name, { ids }]) => ids.map((id) => [id, name] as const)),
  ]);
  const gone = [...known.values()].filter(({ id, inText }) => inText && reports[inText] && !placed.has(id));
  const sent = { ...edits, ...Object.fromEntries(gone.map(({ id }) => [id, { remove: true }])) };
  const removed = gone.filter((artefact) => saved.includes(artefact)).map(({ id }) => id);
  const savedGaps = Object.values(reports).reduce((sum, { gaps }) => sum + gaps, 0);
  useEffect(() => {
    for (const artefact of gone)
      if (!edits[artefact.id]?.gap) edit(artefact.id, { ...editThatRemakes(artefact), ...edits[artefact.id] });
  });

  function find(id: string): Artefact | undefined {
    const { url, file_held = "", captions_held, is_plain_link, gap, place, remove, ...words } = edits[id] ?? {};
    const base = known.get(id) ?? (url ? linkTo(url) : held[file_held]);
    if (!base) return undefined;
    const isPlainLink = is_plain_link ?? base.isPlainLink;
    return {
      ...base,
      ...words,
      id,
      isPlainLink,
      embed: base.kind === "link" && !isPlainLink ? embedFor(base.url) : null,
    };
  }

  function report(name: string, html: string): void {
    const holding = { ids: figureIdsIn(html), gaps: countGaps(html) };
    setReports((all) => (JSON.stringify(all[name]) === JSON.stringify(holding) ? all : { ...all, [name]: holding }));
  }

  return (
    <Context.Provider value={{ ...uploads, saved, edits, placed, removed, savedGaps, find, edit, report }}>
      <input type="hidden" name="figure_edits" value={Object.keys(sent).length > 0 ? JSON.stringify(sent) : ""} />
      {children}
    </Context.Provider>
  );
}

/** From a draft or a rejected form. Removals are worked out afresh from the text. */
function readEdits(json: string): FigureEdits {
  try {
    return Object.fromEntries(Object.entries<FigureEdit>(JSON.parse(json)).filter(([, edit]) => !edit.remove));
  } catch {
    return {};
  }
}

function editThatRemakes({
  kind,
  url,
  name,
  title,
  caption,
  alt,
  transcript,
  layout,
  ...artefact
}: Artefact): FigureEdit {
  const source = kind === "link" ? { url, is_plain_link: artefact.isPlainLink } : artefact.fileIds;
  return { ...source, title, caption, alt, transcript, layout, gap: alt || title || name };
}

function linkTo(url: string): Artefact {
  return { ...BLANK_ARTEFACT, id: "", kind: "link", url, name: /\/\/(?:www\.)?([^/:?#]+)/.exec(url)?.[1] ?? url };
}

export function newFigureId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => (byte % 36).toString(36)).join("");
}
