import { type ComponentProps, useState } from "react";
import { Field, type FieldProps } from "./field";
import { useField } from "./form-state";
import { useScripted } from "./use-scripted";

export function PasswordField({ name, label, hint, ...rest }: FieldProps & ComponentProps<"input">) {
  const field = useField(name, Boolean(hint));
  const [shown, setShown] = useState(false);
  return (
    <Field field={field} label={label} hint={hint}>
      <div className="with-button">
        <input
          type={shown ? "text" : "password"}
          defaultValue={field.text}
          autoCapitalize="none"
          spellCheck={false}
          {...field.control}
          {...rest}
        />
        {useScripted() && (
          <button
            type="button"
            className="button quiet"
            aria-describedby={`${field.id}-label`}
            onClick={() => setShown(!shown)}
          >
            {shown ? "Hide" : "Show"}
          </button>
        )}
      </div>
    </Field>
  );
}
