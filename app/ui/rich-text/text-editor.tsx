import { EditorFrame, type EditorProps, useEditor } from "./editor";
import { readPaste } from "./paste/read-paste";

/** The rich-text editor, for text that takes no figures. */
export function TextEditor({ field, label }: EditorProps) {
  const state = useEditor(field, {
    extensions: [],
    editorProps: {
      transformPastedHTML: (html) => readPaste({ html, rtf: "", files: [] }, () => String(Math.random())).html,
    },
  });
  return <EditorFrame state={state} field={field} label={label} />;
}
