export type LinkState = "open" | "expired" | "revoked";

export const EVENTS = ["opened", "played", "completed"] as const;

export const TOUR_EVENTS = ["tour_begun", "tour_finished"] as const;

export type TourEvent = (typeof TOUR_EVENTS)[number];
export type ShareEvent = (typeof EVENTS)[number] | TourEvent;
export type Counts = Record<ShareEvent, number>;

export interface LinkSummary {
  id: string;
  label: string;
  note: string;
  url: string;
  state: LinkState;
  expiresAt: Date | null;
  createdAt: Date;
  /** `opened` counts arrivals at the link. The others add up its projects'. */
  counts: Counts;
  projects: SharedProject[];
  /** Of the projects that have been deleted or taken out of it. */
  removedCounts: Counts;
}

export interface SharedProject {
  id: string;
  title: string;
  /** It has since become a draft or been hidden, so the reader does not see it. */
  isWithheld: boolean;
  /** Which events its course can give rise to. */
  tracks: "nothing" | "plays" | "completions";
  counts: Counts;
}

export interface DayCounts extends Counts {
  day: string;
}

export const SHARE_LINKS_PATH = "/account/share-links";
