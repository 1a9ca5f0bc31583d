import { z } from "zod";
import { formatBytes } from "~/platform/format";
import { type Statement, VOIDED } from "~/stage/xapi/statement";
import { identityOf } from "./agents";
import { refusal } from "./call";
import { LRS_LIMITS } from "./limits";

export const uuid = z.guid("must be a UUID");

const OBJECTS_WITHOUT_ID: unknown[] = ["Agent", "Group", "SubStatement"];

const number = z.number("must be a number").nullish();
const flag = z.boolean("must be true or false").nullish();
const text = z.string("is missing").min(1, "is missing");

/** Checked as a whole, because zod would spend long on describing each of thousands of faults. */
const contextActivities = z
  .record(
    z.string(),
    z.transform((value) => [value ?? []].flat() as ({ id?: unknown } | null)[]),
  )
  .refine(
    (lists) =>
      Object.values(lists)
        .flat()
        .every((activity) => typeof activity?.id === "string" && activity.id),
    "has an activity with no id",
  );

const score = z
  .looseObject({ scaled: number, raw: number, min: number, max: number })
  .refine(({ scaled }) => Math.abs(scaled ?? 0) <= 1, "has a scaled score outside -1 to 1")
  .refine(
    ({ raw, min, max }) => raw == null || (raw >= (min ?? raw) && raw <= (max ?? raw)),
    "is outside its own min and max",
  );

/** What the panel relies on is checked. The rest is kept as it came, since published courses cannot be corrected. */
const statement = z.looseObject(
  {
    id: uuid.nullish(),
    actor: z
      .looseObject({}, "is missing")
      .refine((actor) => actor.objectType === "Group" || identityOf(actor), "has no mbox, openid or account"),
    // Before xAPI 0.95 a verb was a bare word.
    verb: z.preprocess(
      (verb) => (typeof verb === "string" ? { id: `http://adlnet.gov/expapi/verbs/${verb}` } : verb),
      z.looseObject({ id: text.regex(/^\w[\w+.-]*:/, "must be an IRI") }, "is missing"),
    ),
    object: z
      .looseObject({ id: text.optional() }, "is missing")
      .refine(({ id, objectType }) => id || OBJECTS_WITHOUT_ID.includes(objectType), "has no id"),
    result: z.looseObject({ score: score.nullish(), success: flag, completion: flag }).nullish(),
    context: z.looseObject({ contextActivities: contextActivities.nullish() }).nullish(),
  },
  "must be an object",
);

export function checkStatement(value: unknown): Omit<Statement, "id"> & { id?: string } {
  if (JSON.stringify(value).length > LRS_LIMITS.statementBytes) {
    throw refusal(413, `One statement can hold ${formatBytes(LRS_LIMITS.statementBytes)}.`);
  }
  const { data, error } = statement.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (!data)
    throw refusal(400, `The statement${issue?.path.length ? `'s ${issue.path.join(".")}` : ""} ${issue?.message}.`);
  if (data.verb.id === VOIDED && data.object.objectType !== "StatementRef") {
    throw refusal(400, "A statement that voids another must have a StatementRef as its object.");
  }
  return data as Statement;
}
