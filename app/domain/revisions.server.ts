import { truncate } from "~/platform/format";
import { digestOf } from "~/platform/ids.server";
import { fieldLabel } from "./field-label";

type Fields = Record<string, unknown>;

/** A saved record, as the form that edits it shows it. */
export interface SavedForm {
  /** Of the record, so that a form that was opened on another one conflicts. */
  id: string;
  values: Fields;
  /** For a value that can also be changed through a second field, that field's name. */
  companions?: Record<string, string>;
  /** For each field that replaces or removes a file, the id of that file. */
  files?: Record<string, string | undefined>;
}

/** By field: a digest of what was saved, and one of what the form showed. They differ only after an autosave. */
type Revision = Map<string, [saved: string, shown: string]>;

const MAX_REVISION_LENGTH = 20_000;

/** What a form sends back as `revision`, to say what each of its fields was opened on. */
export function revisionOf({ id, values, files }: SavedForm): string {
  const digests = Object.entries({ ...values, ...files }).map(([name, value]) => [name, digest(id, value)] as const);
  return write(new Map(digests.map(([name, one]) => [name, [one, one]])));
}

/** What a form's fields start with. */
export function formValues(saved: SavedForm): Fields {
  return { ...saved.values, revision: revisionOf(saved) };
}

/**
 * Gives each field that the person left alone its value as now saved, so that a stale form undoes nothing. A field that
 * was changed both here and elsewhere is a conflict, unless they ticked `overwrite`. Without a revision, all are taken.
 */
export function mergeEdits(typed: Fields, saved: SavedForm): { fields: Fields; conflicts: Record<string, string> } {
  if (!typed.revision) return { fields: typed, conflicts: {} };
  const [base, fields] = [read(typed), { ...typed }];
  const conflicts: Record<string, string> = {};
  const isNewer = (name: string, value: unknown): boolean => digest(saved.id, value) !== (base.get(name)?.[0] ?? "");

  for (const [name, value] of Object.entries(saved.values)) {
    if (!isEdited(name, typed, saved, base)) {
      fields[name] = value;
      delete fields[saved.companions?.[name] ?? ""];
    } else if (isNewer(name, value) && textOf(typed[name]) !== textOf(value))
      conflicts[name] = `${fieldLabel(name)} has since been ${describe(value)}.`;
  }
  for (const [name, id] of Object.entries(saved.files ?? {})) {
    if (typed[name] && id && typed[name] !== id && isNewer(name, id))
      conflicts[name.replace(/_held$/, "")] = "Another file has been saved here since.";
  }
  return { fields, conflicts: typed.overwrite ? {} : conflicts };
}

/** For a form that stays open after its edits have been saved. */
export function revisionAfterSave(typed: Fields, saved: SavedForm): string {
  const base = read(typed);
  for (const name of Object.keys(saved.values).filter((one) => isEdited(one, typed, saved, base))) {
    const companion = saved.companions?.[name];
    base.set(name, [digest(saved.id, saved.values[name]), digest(saved.id, typed[name])]);
    if (companion) base.set(companion, ["", digest(saved.id, typed[companion])]);
  }
  return write(base);
}

function isEdited(name: string, typed: Fields, { id, values, companions }: SavedForm, base: Revision): boolean {
  const differs = (field: string): boolean => digest(id, typed[field]) !== (base.get(field)?.[1] ?? "");
  const companion = companions?.[name];
  // An unticked box is not sent. Any other field that is absent was not on the form.
  const wasShown = name in typed || typeof values[name] === "boolean" || Array.isArray(values[name]);
  return (wasShown && differs(name)) || (companion !== undefined && companion in typed && differs(companion));
}

/** The same for a saved value and for what a browser sends back from it. */
function textOf(value: unknown): string {
  const items = [value].flat().map((one) => {
    if (typeof one === "string") return one.replace(/\r\n?/g, "\n").trim();
    return typeof one === "number" ? String(one) : one ? "on" : "";
  });
  return items.filter(Boolean).join(", ");
}

function digest(id: string, value: unknown): string {
  const text = textOf(value);
  return text && digestOf(`${id} ${text}`).slice(0, 8);
}

function describe(value: unknown): string {
  if (typeof value === "boolean") return value ? "turned on" : "turned off";
  const text = textOf(value)
    .slice(0, 2000)
    .replace(/<figure data-artefact[^<>]*>/g, " [a figure] ")
    .replace(/<\/?[a-z][^<>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
  return text ? `saved as “${truncate(text, 160)}”` : "emptied";
}

function write(revision: Revision): string {
  const entries = [...revision].filter(([, digests]) => digests.some(Boolean));
  // The dash keeps a blank record's revision from being empty.
  return ["-", ...entries.map(([name, digests]) => [name, ...new Set(digests)].join(":"))].join(" ");
}

function read({ revision }: Fields): Revision {
  const entries = textOf(revision).slice(0, MAX_REVISION_LENGTH).split(" ");
  return new Map(
    entries.map((entry) => entry.split(":")).map(([name = "", saved = "", shown = saved]) => [name, [saved, shown]]),
  );
}
