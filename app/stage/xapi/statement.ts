/** The shapes that the stage and the record store share. Courses write them, so any leaf may be of another type. */

export type LanguageMap = Record<string, string>;

export interface Agent {
  objectType?: unknown;
  name?: string;
  mbox?: string;
  mbox_sha1sum?: string;
  openid?: string;
  account?: { homePage?: string; name?: string };
}

export interface Choice {
  id?: string;
  description?: LanguageMap;
}

export interface Definition extends Partial<Record<"choices" | "scale" | "source" | "target", Choice[]>> {
  type?: string;
  name?: LanguageMap;
  description?: LanguageMap;
  interactionType?: string;
}

export interface Score {
  scaled?: number;
  raw?: number;
  min?: number;
  max?: number;
}

export interface Statement {
  id: string;
  actor: Agent;
  verb: { id: string; display?: LanguageMap };
  object: Agent & { id?: string; definition?: Definition };
  result?: { score?: Score; success?: boolean; completion?: boolean; response?: string; duration?: string };
  context?: {
    registration?: string;
    contextActivities?: Record<string, { id: string }[] | undefined>;
    extensions?: Record<string, unknown>;
  };
  timestamp?: string;
  stored?: string;
}

/** A request to the record store, or one of the statements that it brought. */
export interface LoggedCall {
  number: number;
  at: number;
  part: number;
  /** `LMS` for a statement that the LMS itself made. */
  method: string;
  resource: string;
  status: number;
  statement?: Statement;
  /** The id of the state or profile. */
  document?: string;
  /** The start of what was sent or answered. */
  content?: string;
  problem?: string;
}

/** What the stage needs in order to launch a part. */
export interface LaunchParams {
  token: string;
  actor: Agent;
  activityId: string;
  /** For cmi5, the last step of the fetch URL. */
  fetchCode?: string;
}

export const VOIDED = "http://adlnet.gov/expapi/verbs/voided";

/** The last word of the verb's id, which vocabularies agree on more than they do on the rest. */
export function verbOf({ verb }: Statement): string {
  const id = verb.id.endsWith("/") ? verb.id.slice(0, -1) : verb.id;
  return id.slice(Math.max(id.lastIndexOf("/"), id.lastIndexOf("#"), id.lastIndexOf(":")) + 1).toLowerCase();
}

type Voidable = Pick<Statement, "id" | "verb" | "object">;

export function withoutVoided<One extends Voidable>(statements: One[]): One[] {
  const voided = new Set(
    statements.filter(({ verb }) => verb.id === VOIDED).map(({ object }) => object.id?.toLowerCase()),
  );
  return statements.filter(({ id, verb }) => verb.id === VOIDED || !voided.has(id.toLowerCase()));
}
