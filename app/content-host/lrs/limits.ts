import { HOUR, KB, MB } from "~/platform/format";

export const LRS_LIMITS = {
  requestBytes: MB,
  /** What one network may have under way: requests being read or waiting, and responses not yet sent. */
  trafficBytes: 32 * MB,
  /** Those of a query, and again those of the alternate syntax's form. */
  parameters: 100,
  /** The form's fields other than its content. Node holds a query and headers to the same. */
  parameterBytes: 16 * KB,
  jsonValues: 20_000,
  jsonDepth: 64,
  batch: 1000,
  /** A document's id, activity, agent and registration together. */
  documentKeyBytes: 4 * KB,
  documentBytes: MB,
  statementBytes: 64 * KB,
  statements: 2000,
  documents: 1200,
  sessions: 1000,
  /** Requests other than statements that a launch's log remembers. */
  loggedCalls: 400,
  launchBytes: 4 * MB,
  allLaunchesBytes: 40 * MB,
  /** How long after `terminated` a cmi5 session takes statements. Those of a closing page arrive in any order. */
  graceMs: 3000,
  idleLife: 12 * HOUR,
};
