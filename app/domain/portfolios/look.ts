import type { Picture } from "../files/picture";
import type { Accent } from "./accent";

export const TYPE_PAIRINGS = {
  modern: { name: "Modern", about: "Bricolage Grotesque with Inter" },
  classic: { name: "Classic", about: "Fraunces with Source Sans" },
  literary: { name: "Literary", about: "Newsreader throughout" },
  friendly: { name: "Friendly", about: "Nunito throughout" },
  technical: { name: "Technical", about: "JetBrains Mono with Inter" },
  legible: { name: "Legible", about: "Atkinson Hyperlegible throughout" },
};

export const GRIDS = {
  grid: { name: "Grid", about: "Two across" },
  tiles: { name: "Tiles", about: "Smaller, for a lot of work" },
  rows: { name: "Rows", about: "A picture beside its words" },
  features: { name: "Features", about: "One at a time, large" },
};

export type TypePairing = keyof typeof TYPE_PAIRINGS;
export type Grid = keyof typeof GRIDS;

/** What a member sets on top of their theme. Whatever is blank is the theme's own. */
export interface Look {
  accent: Accent | null;
  type: TypePairing | "";
  grid: Grid | "";
  wordmark: string;
  logo: Picture | null;
  /** The tab's icon, where it is a file of its own: the logo as a square PNG, which every browser takes. */
  icon?: string;
}

export const PLAIN_LOOK: Look = { accent: null, type: "", grid: "", wordmark: "", logo: null };
