/** What the stage can be told in its address's hash, which no server sees. */
export interface StageHash {
  lms?: boolean;
  /** Saved progress, from storage that this stage may not share. */
  place?: string;
  /** The page that was showing, and what it kept for the visit alone. */
  visit?: string;
}

export function writeHash({ lms, place, visit }: StageHash): string {
  const parts = [
    lms && "lms",
    place && `place=${encodeURIComponent(place)}`,
    visit && `visit=${encodeURIComponent(visit)}`,
  ].filter(Boolean);
  return parts.length > 0 ? `#${parts.join("&")}` : "";
}

export function readHash(hash: string): Required<StageHash> {
  const parts = new URLSearchParams(hash.slice(1));
  return { lms: parts.has("lms"), place: parts.get("place") ?? "", visit: parts.get("visit") ?? "" };
}

/** Firefox takes an address of 1 MB, and a character may need nine bytes there. */
export const MAX_CARRIED_LENGTH = 100_000;
