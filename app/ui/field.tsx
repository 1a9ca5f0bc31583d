import type { ReactNode } from "react";
import type { FieldState } from "./form-state";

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
