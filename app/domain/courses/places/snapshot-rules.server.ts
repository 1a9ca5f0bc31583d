import { z } from "zod";
import { Refusal } from "~/platform/refusal";
import type { Snapshot } from "./snapshot";

/** In characters of JSON. The stage leaves out a saved state that would take it past this. */
export const MAX_SNAPSHOT_LENGTH = 100_000;

const GRANT = /\b[a-z]+\.[a-z0-9]{20}\.[\w.~-]+/g;

const entries = z.array(z.tuple([z.string(), z.string()])).optional();

export const savedDocuments = z.array(
  z.object({ key: z.string(), type: z.string().regex(/^[\x20-\x7e]{1,255}$/), bytes: z.string() }),
);

const snapshot = z.object({
  part: z.int().min(0),
  page: z.string().optional(),
  records: entries,
  local: entries,
  session: entries,
  cookies: entries,
  documents: savedDocuments.optional(),
  memory: z.string().optional(),
  seconds: z.number().min(0).optional(),
  width: z.number().min(0).optional(),
  sight: z.array(z.string()),
});

/** A course can send anything that its stage can, so the shape is checked and any grant is taken out. */
export function parseSnapshot(json: string, problem: string): Snapshot {
  try {
    if (json.length <= MAX_SNAPSHOT_LENGTH) return snapshot.parse(JSON.parse(json.replace(GRANT, "{{stage}}")));
  } catch {}
  throw new Refusal(problem, { field: "place" });
}
