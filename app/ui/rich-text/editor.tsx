import { Editor as Tiptap } from "@tiptap/core";
import Subscript from "@tiptap/extension-subscript";
import Superscript from "@tiptap/extension-superscript";
import { TableKit } from "@tiptap/extension-table";
import StarterKit from "@tiptap/starter-kit";
import { useEffect, useReducer, useRef, useState } from "react";
import type { FieldState } from "../form-state";
import { readPaste } from "./paste/read-paste";
import { Toolbar } from "./toolbar";

export interface EditorProps {
  field: FieldState;
  label: string;
}

export function Editor({ field, label }: EditorProps) {
  const { id, control } = field;
  const host = useRef<HTMLDivElement>(null);
  const [initial] = useState(field.text);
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
        StarterKit.configure({ heading: { levels: [2, 3] }, link: { openOnClick: false, defaultProtocol: "https" } }),
        TableKit,
        Subscript,
        Superscript,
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
        transformPastedHTML: (html) => readPaste({ html, rtf: "", files: [] }, () => id).html,
      },
      onUpdate: ({ editor }) => setHtml(editor.isEmpty ? "" : editor.getHTML()),
      onTransaction: redraw,
    });
    setEditor(made);
    return () => made.destroy();
  }, [id, initial]);

  useEffect(() => {
    if (!editor || editor.isDestroyed) return;
    editor.view.dom.setAttribute("aria-invalid", String(Boolean(control["aria-invalid"])));
    editor.view.dom.setAttribute("aria-describedby", control["aria-describedby"] ?? "");
  }, [editor, control]);

  return (
    <div className="editor">
      {editor && <Toolbar editor={editor} label={label} />}
      <div ref={host} />
      <input type="hidden" name={control.name} value={html} />
    </div>
  );
}
