import { data } from "@remix-run/node";
import type { z } from "zod";
import type { MemberViewer } from "~/domain/accounts/viewer";
import { mergeEdits } from "~/domain/revisions.server";
import type { FormWithUploads } from "~/domain/uploads/kinds.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import { echoOf, type Rejection } from "~/ui/form-state";
import type { RequestContext } from "./audience.server";
import { type Fields, readFields } from "./body.server";
import { refusalHeaders } from "./json.server";
import { saveOnce } from "./repeats.server";
import { type BodyWithUploads, readWithUploads } from "./uploads.server";

type Save<Schema extends z.ZodType, Saved> = (value: z.output<Schema>) => Saved | Promise<Saved>;
type SaveWithUploads<Schema extends z.ZodType, Saved> = (
  value: z.output<Schema>,
  failedUploads: Record<string, Refusal>,
) => Saved | Promise<Saved>;
type Rejected = ReturnType<typeof data<Rejection>>;
type Handler<Saved> = (fields: Fields) => Promise<Saved | Rejected>;

type ReadSaved = FormWithUploads<z.ZodType>["saved"];

/** These are about the request rather than what was typed, so the audience wrapper answers them. */
const ERROR_PAGE_STATUSES = [401, 403, 404];
const CONFLICT = "This was saved somewhere else after you opened it, so your changes are not saved yet.";

/**
 * Reads a form and saves it. If a field is wrong or `save` refuses, the answer is a rejection that holds the
 * messages and what was typed, less any account's password.
 */
export async function submitForm<Schema extends z.ZodType, Saved>(
  request: Request,
  schema: Schema,
  save: Save<Schema, Saved>,
  saved?: ReadSaved,
): Promise<Saved | Rejected> {
  return formHandler(schema, save, saved)(await readFields(request));
}

/** One of a page's several forms, for `submitOneOf`. */
export function formHandler<Schema extends z.ZodType, Saved>(
  schema: Schema,
  save: Save<Schema, Saved>,
  saved?: ReadSaved,
): Handler<Saved> {
  return (fields) => submitBody({ fields, held: {}, refusals: {} }, { schema, uploads: {}, saved }, save);
}

/** Picks the handler by the form's `intent`. A form without one gets the first. */
export async function submitOneOf<Handlers extends Record<string, Handler<unknown>>>(
  request: Request,
  handlers: Handlers,
) {
  const fields = await readFields(request);
  const [, handler] = Object.entries(handlers).find(([intent]) => intent === (fields.intent ?? intent)) ?? [];
  if (!handler) throw new Refusal("This page has no such form.", { status: 400 });
  return handler(fields) as ReturnType<Handlers[keyof Handlers]>;
}

/** As `submitForm`, for a member's form with files. A file that passed its checks survives a rejection. */
export async function submitWithUploads<Schema extends z.ZodType, Saved>(
  context: RequestContext<MemberViewer>,
  form: FormWithUploads<Schema>,
  save: SaveWithUploads<Schema, Saved>,
): Promise<Saved | Rejected> {
  return submitBody(await readWithUploads(context, form.uploads), form, save);
}

/** The second half of `submitWithUploads`, for a body that has been read. */
export function submitBody<Schema extends z.ZodType, Saved>(
  body: BodyWithUploads,
  form: FormWithUploads<Schema>,
  save: SaveWithUploads<Schema, Saved>,
): Promise<Saved | Rejected> {
  return saveOnce(body, () => validateAndSave(body, form, save));
}

async function validateAndSave<Schema extends z.ZodType, Saved>(
  { fields: typed, held, refusals }: BodyWithUploads,
  { schema, saved, savesDespiteFailedUploads }: FormWithUploads<Schema>,
  save: SaveWithUploads<Schema, Saved>,
): Promise<Saved | Rejected> {
  const errors = new Map(Object.entries(refusals).map(([field, refusal]) => [field, refusal.message]));
  const isBlocked = errors.size > 0 && !savesDespiteFailedUploads;
  const reject = (init: ResponseInit): Rejected =>
    data({ errors: Object.fromEntries(errors), values: echoOf(typed), held }, init);

  // Without scripts, this is how a form shows another of its sections and keeps what was typed.
  if (typed.next_page === "section") return reject({ status: errors.size > 0 ? 422 : 200 });

  const { fields, conflicts } = saved ? mergeEdits(typed, saved(typed)) : { fields: typed, conflicts: {} };
  if (Object.keys(conflicts).length > 0) {
    for (const [field, message] of Object.entries({ overwrite: CONFLICT, ...conflicts })) errors.set(field, message);
    return reject({ status: 409 });
  }

  const parsed = await schema.safeParseAsync(fields);
  for (const { path, message } of parsed.error?.issues ?? []) {
    const field = String(path[0] ?? "");
    if (!errors.has(field)) errors.set(field, message);
  }
  if (!parsed.success || isBlocked) return reject({ status: 422 });

  try {
    return await save(parsed.data, refusals);
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal || (ERROR_PAGE_STATUSES.includes(refusal.status) && refusal.field === undefined)) throw error;
    errors.set(refusal.field ?? "", refusal.message);
    return reject({ status: refusal.status, headers: refusalHeaders(refusal) });
  }
}
