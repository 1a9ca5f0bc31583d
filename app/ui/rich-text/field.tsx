import { type ComponentType, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Field, type FieldProps } from "../field";
import { useField, useFormState } from "../form-state";
import type { EditorProps } from "./editor";

type LoadEditor = () => Promise<ComponentType<EditorProps>>;

interface RichTextFieldProps extends FieldProps {
  loadEditor: LoadEditor;
  /** Notes that go with the textarea. */
  children?: ReactNode;
}

/** A field that is drawn once its editor has loaded need not show the textarea first. */
const editors = new Map<LoadEditor, { Editor: ComponentType<EditorProps> }>();

/**
 * Sends HTML in `<name>`. Until the editor has loaded, and without scripts, it is a textarea whose text goes in
 * `<name>_text`, beside the HTML that the text came from.
 */
export function RichTextField({ name, label, hint, loadEditor, children }: RichTextFieldProps) {
  const field = useField(name, Boolean(hint));
  const { values, draft } = useFormState();
  const plainText = String(values[`${name}_text`] ?? "");
  // A draft holds whichever of the two was being written in, and the other is then out of date.
  const [hasNewerText, hasNewerHtml] = [`${name}_text`, name].map((key) => draft?.restored?.[key] !== undefined);
  const textarea = useRef<HTMLTextAreaElement>(null);
  const [loaded, setLoaded] = useState(hasNewerText ? undefined : editors.get(loadEditor));

  useEffect(() => {
    const takeOver = (Editor: ComponentType<EditorProps>): void => {
      editors.set(loadEditor, { Editor });
      // Someone who is already typing keeps the textarea. The swap is immediate, so that no key falls in between.
      const box = textarea.current;
      if (box && box.value === box.defaultValue && document.activeElement !== box)
        flushSync(() => setLoaded({ Editor }));
    };
    if (!hasNewerText) loadEditor().then(takeOver, () => {});
  }, [hasNewerText, loadEditor]);

  return (
    <Field field={field} label={label} hint={hint}>
      {loaded ? (
        <loaded.Editor field={field} label={label} />
      ) : (
        <>
          <input type="hidden" name={name} value={field.text} />
          <textarea
            ref={textarea}
            rows={9}
            dir="auto"
            defaultValue={plainText}
            {...field.control}
            name={`${name}_text`}
            disabled={hasNewerHtml && !hasNewerText}
          />
          {/<(strong|em|a|h2|h3|blockquote|table)\b/.test(field.text) && (
            <p className="hint">
              A paragraph that you change here loses its links and emphasis. The others keep theirs. Two spaces stand
              between a table's cells.
            </p>
          )}
          {children}
        </>
      )}
    </Field>
  );
}
