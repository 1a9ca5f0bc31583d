import { type ComponentProps, type ReactNode, useState } from "react";
import { type FieldState, useField } from "./form-state";
import { useScripted } from "./use-scripted";

export interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
}

/** The label, hint and error around a control. */
export function Field({
  field,
  label,
  hint,
  children,
}: Omit<FieldProps, "name"> & { field: FieldState; children: ReactNode }) {
  return (
    <div className="field">
      <label id={`${field.id}-label`} htmlFor={field.id}>
        {label}
      </label>
      <FieldNotes field={field} hint={hint} />
      {children}
    </div>
  );
}

export function FieldNotes({ field, hint }: { field: FieldState; hint?: ReactNode }) {
  return (
    <>
      {hint && (
        <p id={`${field.id}-hint`} className="hint">
          {hint}
        </p>
      )}
      {field.error && (
        <p id={`${field.id}-error`} className="field-error">
          {field.error}
        </p>
      )}
    </>
  );
}

export function TextField({ name, label, hint, ...rest }: FieldProps & ComponentProps<"input">) {
  const field = useField(name, Boolean(hint));
  return (
    <Field field={field} label={label} hint={hint}>
      <input type="text" dir="auto" defaultValue={field.text} {...field.control} {...rest} />
    </Field>
  );
}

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

export function TextArea({ name, label, hint, ...rest }: FieldProps & ComponentProps<"textarea">) {
  const field = useField(name, Boolean(hint));
  return (
    <Field field={field} label={label} hint={hint}>
      <textarea rows={4} dir="auto" defaultValue={field.text} {...field.control} {...rest} />
    </Field>
  );
}

export interface Option {
  value: string;
  label: string;
  hint?: string;
}

export function Select({
  name,
  label,
  hint,
  options,
  ...rest
}: FieldProps & { options: Option[] } & ComponentProps<"select">) {
  const field = useField(name, Boolean(hint));
  return (
    <Field field={field} label={label} hint={hint}>
      <select defaultValue={field.text} {...field.control} {...rest}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Its children are shown only while it is ticked, with or without scripts. */
export function Checkbox({
  name,
  label,
  hint,
  value,
  children,
}: FieldProps & { value?: string; children?: ReactNode }) {
  const field = useField(name, Boolean(hint));
  return (
    <div className="choice">
      <input
        type="checkbox"
        value={value ?? "on"}
        defaultChecked={value ? field.value === value : Boolean(field.value)}
        {...field.control}
      />
      <label htmlFor={field.id}>{label}</label>
      <FieldNotes field={field} hint={hint} />
      {children && <div className="revealed">{children}</div>}
    </div>
  );
}

export function FormSection({ title, hint, children }: { title: string; hint?: ReactNode; children: ReactNode }) {
  return (
    <section className="form-section">
      <header>
        <h2>{title}</h2>
        {hint && <p className="hint">{hint}</p>}
      </header>
      <div className="form-fields">{children}</div>
    </section>
  );
}
