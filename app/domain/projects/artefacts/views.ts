import type { Picture } from "../../files/picture";
import { TEMPLATES, type Template } from "../process";

export const MAX_ARTEFACTS = 60;

export interface Artefact {
  id: string;
  kind: "image" | "pdf" | "video" | "link";
  /** `work`, `process`, or a phase's key. */
  place: string;
  title: string;
  caption: string;
  alt: string;
  url: string;
  /** A file's name, or a link's host. */
  name: string;
  /** A file's size. */
  size: string;
  picture: Picture | null;
  captionsUrl: string | null;
}

export interface Place {
  value: string;
  label: string;
}

export function placesFor(template: Template): Place[] {
  return [
    { value: "work", label: "The finished work" },
    ...TEMPLATES[template].phases.map(({ key, name }) => ({ value: key, label: `Process: ${name}` })),
    { value: "process", label: template === "free" ? "Process" : "Process: no particular phase" },
  ];
}

/** One that belongs to another template's phase is shown with the process as a whole, until that template returns. */
export function placeOf({ place }: { place: string }, template: Template): string {
  return place === "work" || place.startsWith(`${template}_`) ? place : "process";
}

export function artefactsPath(project: { id: string }): string {
  return `/project/artefacts/${project.id}`;
}
