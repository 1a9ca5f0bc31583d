import { createContext } from "react";
import type { Artefact } from "~/domain/projects/artefacts/views";

/** What an artefact needs to know of the page that shows it. */
export interface Showing {
  artefacts: Artefact[];
  /** A private document is framed only in a page that was `loaded` afresh with the opener policy, or else gets a `tab`. */
  isolation: "none" | "loaded" | "tab";
  /** The project's id, when its owner is looking. They are prompted for what is missing. */
  ownId?: string;
}

export const ShowingContext = createContext<Showing>({ artefacts: [], isolation: "tab" });
