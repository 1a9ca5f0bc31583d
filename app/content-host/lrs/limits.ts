import { HOUR, KB, MB } from "~/platform/format";

export const LRS_LIMITS = {
  requestBytes: MB,
  statementBytes: 64 * KB,
  statements: 2000,
  documents: 1200,
  sessions: 1000,
  /** Requests other than statements that a launch's log remembers. */
  loggedCalls: 400,
  launchBytes: 4 * MB,
  allLaunchesBytes: 40 * MB,
  idleLife: 12 * HOUR,
};
