import { type EditorOptions, Editor as Tiptap } from "@tiptap/core";
import { ListItem } from "@tiptap/extension-list";
import Subscript from "@tiptap/extension-subscript";
import Superscript from "@tiptap/extension-superscript";
import { TableKit } from "@tiptap/extension-table";
import StarterKit from "@tiptap/starter-kit";
import { type ReactNode, type RefObject, useEffect, useReducer, useRef, useState } from "react";
import { type FieldState, useFormState } from "../form-state";
import { Toolbar } from "./toolbar";

export interface EditorProps {
  field: FieldState;
  label: string;
}

interface EditorState {
  host: RefObject<HTMLDivElement>;
  editor: Tiptap | undefined;
  html: string;
}

/** The options are read once. */
export function useEditor(field: FieldState, options: Pick<EditorOptions, "extensions" | "editorProps">): EditorState {
  const { id, control } = field;
  const host = useRef<HTMLDivElement>(null);
  const [{ initial, extensions, editorProps }] = useState({ initial: field.text, ...options });
  const [html, setHtml] = useState(initial);
  const [editor, setEditor] = useState<Tiptap>();
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    const made = new Tiptap({
      element: host.current,
      content: initial,
      // The Content-Security-Policy allows no injected styles. editor.css has them.
      injectCSS: false,
      extensions: [
        StarterKit.configure({
          heading: { levels: [2, 3] },
          link: { openOnClick: false, defaultProtocol: "https" },
          listItem: false,
        }),
        // An item may start with a figure.
        ListItem.extend({ content: "block+" }),
        TableKit,
        Subscript,
        Superscript,
        ...extensions,
      ],
      editorProps: {
        attributes: {
          id,
          class: "prose",
          role: "textbox",
          dir: "auto",
          "aria-multiline": "true",
          "aria-labelledby": `${id}-label`,
        },
        ...editorProps,
      },
      onTransaction: redraw,
    });
    const untouched = htmlOf(made);
    made.on("update", () => setHtml(htmlOf(made) === untouched ? initial : htmlOf(made)));
    setEditor(made);
    return () => made.destroy();
  }, [id, initial, extensions, editorProps]);

  useEffect(() => {
    if (!editor || editor.isDestroyed) return;
    editor.view.dom.setAttribute("aria-invalid", String(Boolean(control["aria-invalid"])));
    editor.view.dom.setAttribute("aria-describedby", control["aria-describedby"] ?? "");
  }, [editor, control]);

  // Disabling the form's fieldset does not reach an editable element.
  const isSaving = useFormState().busy === "saving";
  useEffect(() => {
    if (editor && !editor.isDestroyed) editor.setEditable(!isSaving, false);
  }, [editor, isSaving]);

  return { host, editor, html };
}

export function EditorFrame({ state, field, label, tools }: EditorProps & { state: EditorState; tools?: ReactNode }) {
  return (
    <div className="editor">
      {state.editor && (
        <Toolbar editor={state.editor} label={label}>
          {tools}
        </Toolbar>
      )}
      <div ref={state.host} />
      <input type="hidden" name={field.control.name} value={state.html} />
    </div>
  );
}

/** The editor adds an empty paragraph after a list, a table or a figure, and that is no change. */
function htmlOf(editor: Tiptap): string {
  return editor.isEmpty ? "" : editor.getHTML().replace(/<p><\/p>$/, "");
}
