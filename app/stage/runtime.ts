import type { SavedDocument } from "~/domain/courses/places/snapshot";
import { partOf, type StagePlan } from "./plan";
import { NO_REPORT, type Report } from "./report";

export interface LogEntry {
  at: number;
  part: number;
  /** One line, such as `LMSSetValue("cmi.core.score.raw", "80") → "true"`. */
  text: string;
  /** The whole of a statement or document. */
  detail?: string;
  /** Why the call failed, in plain words. */
  problem?: string;
  /** What a strict LMS would have done with a call that succeeded here. It is not an error. */
  note?: string;
}

/** Where a part asks to go as it ends. `stay` leaves its last screen showing. */
export type NavigationRequest = "stay" | "exit" | "next" | "previous" | { choice: number };

/** What a runtime tells the stage. */
export interface Listener {
  logged(entry: LogEntry): void;
  changed(): void;
  /** The part has begun a session, or another one. */
  began(): void;
  ended(leaving: NavigationRequest): void;
  /** A request to the site has failed. */
  unreachable(): void;
  /** The record store no longer knows the launch. */
  lostRecord(): void;
}

/** The LMS's side of one standard. */
export interface Runtime {
  /** Makes ready for the part, and returns the URL to frame. */
  open(part: number): Promise<string>;
  report(part: number): Report;
  /** The progress that is kept on the server, and not in this browser. */
  documents?(): Promise<SavedDocument[]>;
  /** What lets the course write to its launch in the record store. */
  token?(): string | undefined;
  /** Forgets all progress. */
  reset(): void;
}

export type RuntimeMaker = (plan: StagePlan, listener: Listener) => Runtime | Promise<Runtime>;

/** Each is a script of its own, so that a course loads only what its standard needs. */
export async function runtimeFor(plan: StagePlan, listener: Listener): Promise<Runtime> {
  switch (plan.standard) {
    case "scorm12":
    case "scorm2004":
      return (await import("./scorm/runtime")).scormRuntime(plan, listener);
    case "xapi":
    case "cmi5":
      return (await import("./xapi/runtime")).xapiRuntime(plan, listener);
    case "h5p":
      return (await import("./h5p/runtime")).h5pRuntime(plan, listener);
    case "web":
      return { open: async (part) => partOf(plan, part).url, report: () => NO_REPORT, reset() {} };
  }
}
