import { useState } from "react";
import { Field, type FieldProps } from "./field";
import { useField } from "./form-state";
import { useScripted } from "./use-scripted";

/** It is sent as text, which can be blank. A browser's own picker cannot be, so that only fills the text in. */
export function ColourField({ name, label, hint }: FieldProps) {
  const field = useField(name, Boolean(hint));
  const [text, setText] = useState(field.text);
  return (
    <Field field={field} label={label} hint={hint}>
      <div className="colour-field">
        <input
          type="text"
          autoCapitalize="none"
          spellCheck={false}
          value={text}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
          {...field.control}
        />
        {useScripted() && (
          <input
            type="color"
            aria-label="Pick it from a palette"
            value={/^#[\da-f]{6}$/i.test(text) ? text : "#808080"}
            onChange={({ currentTarget }) => setText(currentTarget.value)}
          />
        )}
      </div>
    </Field>
  );
}
