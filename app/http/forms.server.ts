import { data } from "@remix-run/node";
import type { z } from "zod";
import type { MemberViewer } from "~/domain/accounts/viewer";
import type { FormWithUploads } from "~/domain/uploads/kinds.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import type { Rejection } from "~/ui/form-state";
import type { RequestContext } from "./audience.server";
import { type Fields, readFields } from "./body.server";
import { refusalHeaders } from "./json.server";
import { type BodyWithUploads, readWithUploads } from "./uploads.server";

type Save<Schema extends z.ZodType, Saved> = (value: z.output<Schema>) => Saved | Promise<Saved>;
type Rejected = ReturnType<typeof data<Rejection>>;

/** These are about the request rather than what was typed, so they get an error page. */
const ERROR_PAGE_STATUSES = [401, 403, 404];
/** Each is drawn as a chip, and no field takes this many. */
const MAX_ECHOED_ITEMS = 200;

/**
 * Reads a form and saves it. If a field is wrong or `save` refuses, the answer is a rejection that holds the
 * messages and what was typed, less any password.
 */
export async function submitForm<Schema extends z.ZodType, Saved>(
  request: Request,
  schema: Schema,
  save: Save<Schema, Saved>,
): Promise<Saved | Rejected> {
  return formHandler(schema, save)(await readFields(request));
}

type Handler<Saved> = (fields: Fields) => Promise<Saved | Rejected>;

/** One of a page's several forms, for `submitOneOf`. */
export function formHandler<Schema extends z.ZodType, Saved>(
  schema: Schema,
  save: Save<Schema, Saved>,
): Handler<Saved> {
  return (fields) =>
    validateAndSave({ fields, held: {}, refusals: {} }, schema, save, (name) => !name.includes("password"));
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
  save: (value: z.output<Schema>, failedUploads: Record<string, Refusal>) => Saved | Promise<Saved>,
): Promise<Saved | Rejected> {
  const body = await readWithUploads(context, form.uploads);
  const blocked = !form.savesDespiteFailedUploads && Object.keys(body.refusals).length > 0;
  return validateAndSave(body, form.schema, blocked ? undefined : (value) => save(value, body.refusals), () => true);
}

async function validateAndSave<Schema extends z.ZodType, Saved>(
  { fields, held, refusals }: BodyWithUploads,
  schema: Schema,
  save: Save<Schema, Saved> | undefined,
  isEchoed: (name: string) => boolean,
): Promise<Saved | Rejected> {
  const errors = new Map(Object.entries(refusals).map(([field, refusal]) => [field, refusal.message]));
  const reject = (init: ResponseInit): Rejected => {
    const values = Object.fromEntries(
      Object.entries(fields)
        .filter(([name]) => isEchoed(name))
        .map(([name, value]) => [name, Array.isArray(value) ? value.slice(0, MAX_ECHOED_ITEMS) : value]),
    );
    return data({ errors: Object.fromEntries(errors), values, held }, init);
  };

  const parsed = await schema.safeParseAsync(fields);
  for (const { path, message } of parsed.error?.issues ?? []) {
    const field = String(path[0] ?? "");
    if (!errors.has(field)) errors.set(field, message);
  }
  if (!parsed.success || !save) return reject({ status: 422 });

  try {
    return await save(parsed.data);
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal || (ERROR_PAGE_STATUSES.includes(refusal.status) && refusal.field === undefined)) throw error;
    errors.set(refusal.field ?? "", refusal.message);
    return reject({ status: refusal.status, headers: refusalHeaders(refusal) });
  }
}
