import type { Embed } from "./embeds";

export const WIDE = 16 / 9;

export type Piece = Omit<Embed, "provider" | "tool"> & { provider?: string; tool?: string };

export interface Provider {
  name: string;
  hosts: RegExp;
  /** Null for a page on these hosts that cannot be framed. */
  read(url: URL): Piece | null;
}
