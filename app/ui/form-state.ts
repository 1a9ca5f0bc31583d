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
  /** Set when nothing was wrong with what was typed, but it could not be sent or saved. */
  failure?: Failure;
}

export interface Failure {
  heading: string;
  cause: string;
  needsLogin: boolean;
}

export interface FormState extends Rejection {
  /** Keeps ids apart when a page has several forms. */
  prefix: string;
  busy: "saving" | "uploading" | "waiting" | null;
  draft?: DraftState;
  /** Replaces the revision that the form was opened on, once an autosave has moved it on. */
  autosaved?: string;
  setAutosaved(revision: string): void;
  /** Makes the form wait for an upload or an autosave, which resolves with whether to go on. */
  waitFor(work: Promise<boolean>, as: "uploading" | "waiting"): void;
  /** Resolves, once that work has ended, with whether to go on. */
  pendingWork(): Promise<boolean>;
}

export const FormContext = createContext<FormState>({
  errors: {},
  values: {},
  held: {},
  prefix: "",
  busy: null,
  setAutosaved() {},
  waitFor() {},
  pendingWork: async () => true,
});

export function useFormState(): FormState {
  return useContext(FormContext);
}

export function isRejection(answer: unknown): answer is Rejection {
  return typeof answer === "object" && answer !== null && "errors" in answer;
}

/** Each is drawn as a chip, and no field takes this many. */
const MAX_ECHOED_ITEMS = 200;

/** A project's password is part of its form's writing. An account's is never sent back. */
export function isSecret(name: string, fields: Record<string, unknown>): boolean {
  return (
    /^(current_|new_)?password(_confirmation)?$/.test(name) && !("visibility" in fields || fields.is_password_protected)
  );
}

/** What was typed, as a form may show it again. */
export function echoOf(fields: Record<string, unknown>): Record<string, string | string[]> {
  const isText = (value: unknown): value is string => typeof value === "string";
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([name, value]) => !isSecret(name, fields) && (isText(value) || Array.isArray(value)))
      .map(([name, value]) => [name, isText(value) ? value : [value].flat().filter(isText).slice(0, MAX_ECHOED_ITEMS)]),
  );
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
