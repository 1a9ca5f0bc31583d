import { createContext, useContext } from "react";
import type { DraftState } from "./use-draft";

export interface HeldFile {
  id: string;
  name: string;
  detail: string;
  title?: string;
}

/** What an action returns when it does not save a form. */
export interface Rejection {
  /** By field name. The empty name is for the form as a whole. */
  errors: Record<string, string>;
  values: Record<string, unknown>;
  held: Record<string, HeldFile>;
}

export interface FormState extends Rejection {
  /** Keeps ids apart when a page has several forms. */
  prefix: string;
  busy: "saving" | "uploading" | "checking" | null;
  draft?: DraftState;
  /** Makes the form wait for an upload, which resolves with whether it succeeded. */
  waitFor(upload: Promise<boolean>): void;
}

export const FormContext = createContext<FormState>({
  errors: {},
  values: {},
  held: {},
  prefix: "",
  busy: null,
  waitFor() {},
});

export function useFormState(): FormState {
  return useContext(FormContext);
}

export function isRejection(answer: unknown): answer is Rejection {
  return typeof answer === "object" && answer !== null && "errors" in answer;
}

export interface FieldState {
  id: string;
  value: unknown;
  text: string;
  error: string | undefined;
  /** Attributes that tie a control to its hint and its error. */
  control: { id: string; name: string; "aria-invalid": true | undefined; "aria-describedby": string | undefined };
}

export function useField(name: string, hasHint: boolean): FieldState {
  const { prefix, values, errors } = useFormState();
  const [id, value, error] = [prefix + name, values[name], errors[name]];
  const describedBy = [hasHint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ") || undefined;
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  return {
    id,
    value,
    text,
    error,
    control: { id, name, "aria-invalid": error ? true : undefined, "aria-describedby": describedBy },
  };
}
