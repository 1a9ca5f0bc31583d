import { createHash } from "node:crypto";
import type { Statement } from "~/stage/xapi/statement";
import { identityOf } from "./agents";

/** What queries need of a stored statement, so that none has to parse a whole launch. */
export interface Summary {
  id: string;
  verb: { id: string };
  object: { id?: string };
  /** The identities of its actor and its object. */
  agents: string[];
  registration: string | undefined;
  /** Its context activities, each as `relatedKey` writes it. One string takes far less memory than a list. */
  related: string;
  hasDefinition: boolean;
  stored: number;
  meaning: string;
}

export function summaryOf(statement: Statement): Summary {
  const { id, actor, verb, object, context, stored = "" } = statement;
  const related = Object.values(context?.contextActivities ?? {}).flatMap((activities) => activities ?? []);
  return {
    id,
    verb: { id: verb.id },
    object: { id: object.id },
    agents: [identityOf(actor), identityOf(object)],
    registration: typeof context?.registration === "string" ? context.registration : undefined,
    related: related.map((activity) => relatedKey(activity.id)).join(""),
    hasDefinition: Boolean(object.definition),
    stored: Date.parse(stored),
    meaning: meaningOf(statement),
  };
}

export function summaryLength({ verb, object, agents, registration, related }: Summary): number {
  return [verb.id, object.id, ...agents, registration, related].reduce((sum, text) => sum + (text?.length ?? 0), 0);
}

export function relatedKey(activityId: string): string {
  return `\n${JSON.stringify(activityId)}`;
}

/** The same for a statement that is sent again, whatever the order of its properties. */
export function meaningOf({ actor, verb, object, result, context }: Statement): string {
  return createHash("sha256")
    .update(canonical([actor, verb.id, object.id, result, context]))
    .digest("base64");
}

function canonical(value: unknown): string {
  if (!value || typeof value !== "object") return JSON.stringify(value) ?? "";
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const properties = value as Record<string, unknown>;
  const names = Object.keys(properties).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${canonical(properties[name])}`).join()}}`;
}
