import type { Editor } from "@tiptap/core";
import { useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { EditorFrame, type EditorProps, useEditor } from "~/ui/rich-text/editor";
import { bringTransfer } from "./bringing";
import { FigureCard } from "./figure-card";
import { leaveFigure } from "./figure-keys";
import { type FigureSlot, figureNode } from "./figure-node";
import { useFigures } from "./figure-store";
import { FigureTools } from "./figure-tools";
import { WordImport } from "./word-import";

/** The rich-text editor, with figures. */
export function IllustratedEditor({ field, label }: EditorProps) {
  const store = useFigures();
  const [slots, setSlots] = useState<FigureSlot[]>([]);
  const latest = useRef<{ store: typeof store; editor?: Editor }>({ store });

  const take = (event: Event, data: DataTransfer | null, at?: number): boolean => {
    const { editor, store } = latest.current;
    const isTaken = Boolean(editor && data && bringTransfer(editor, store, data, at));
    if (isTaken) event.preventDefault();
    return isTaken;
  };
  const state = useEditor(field, {
    extensions: [figureNode(setSlots)],
    editorProps: {
      // A figure's own fields take their own pastes.
      handleDOMEvents: {
        paste: (_view, event) =>
          !(event.target as Element).closest("input, textarea") && take(event, event.clipboardData),
      },
      handleTextInput: (view, _from, _to, text) => {
        const { editor } = latest.current;
        if (!editor || !leaveFigure(editor)) return false;
        view.dispatch(view.state.tr.insertText(text));
        return true;
      },
      handleDrop: (view, event, _slice, isMoved) =>
        !isMoved && take(event, event.dataTransfer, view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos),
    },
  });
  const { editor, html } = state;
  const { name } = field.control;
  useEffect(() => {
    latest.current = { store, editor };
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: only new text can hold other figures
  useEffect(() => store.report(name, html), [name, html]);

  return (
    <>
      {editor && name === "content" && <WordImport editor={editor} />}
      <EditorFrame state={state} field={field} label={label} tools={editor && <FigureTools editor={editor} />} />
      {editor &&
        slots.map((slot) => createPortal(<FigureCard editor={editor} slot={slot} />, slot.element, String(slot.key)))}
    </>
  );
}
