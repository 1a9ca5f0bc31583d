import type { ComponentProps, ReactNode } from "react";
import { Field, FieldNotes, type FieldProps } from "./field";
import { useField } from "./form-state";

export function TextField({ name, label, hint, ...rest }: FieldProps & ComponentProps<"input">) {
  const field = useField(name, Boolean(hint));
  return (
    <Field field={field} label={label} hint={hint}>
      <input type="text" dir="auto" defaultValue={field.text} {...field.control} {...rest} />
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
