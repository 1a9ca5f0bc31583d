import type { Statement } from "../xapi/statement";

/** What the stage offers the H5P player's page, which it frames. */
export interface H5pHost {
  /** The path, from the site's root and with no closing slash, of the folder that holds `h5p.json`. */
  folder: string;
  /** The names of the folders in it that hold a library. */
  libraries: string[];
  title: string;
  activityId: string;
  /** JSON, as the content last gave it. */
  state: string | undefined;
  onState(state: string): void;
  onStatement(statement: Omit<Statement, "id">): void;
}

export const H5P_HOST = "coursefolioH5p";
