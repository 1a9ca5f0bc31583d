import type { MemberViewer } from "~/domain/accounts/viewer";
import { deleteHeldUpload } from "~/domain/files/held-uploads.server";
import type { HeldUpload, Upload } from "~/domain/files/upload";
import { incomingBudget } from "~/domain/files/upload-room.server";
import type { UploadKind } from "~/domain/uploads/kinds.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import { store } from "~/platform/store/store.server";
import type { RequestContext } from "./audience.server";
import type { Body } from "./body.server";
import { type Fields, readBody } from "./body.server";
import type { FileRules } from "./incoming-files.server";

/** The kind of upload that each file field takes. */
export type UploadFields = Record<string, UploadKind>;

export interface BodyWithUploads {
  fields: Fields;
  held: Record<string, HeldUpload>;
  refusals: Record<string, Refusal>;
  /** The name and size of each file that came with this request, by its `_held` field. Its id is new each time. */
  attached?: Record<string, string>;
}

/**
 * Checks and stores each file that came with the request. A file sent earlier arrives as its id, in
 * `<field>_held`, and a new one is given that field too, so a schema sees only ids.
 * One that was sent earlier and refused arrives as its message, in `<field>_refusal`. One that is no longer wanted is
 * named in `<field>_remove`.
 */
export async function readWithUploads(
  context: RequestContext<MemberViewer>,
  expected: UploadFields,
): Promise<BodyWithUploads> {
  const { viewer } = context;
  const kinds = Object.entries(expected);
  const rules = Object.fromEntries(kinds.map(([field, kind]) => [field, kind.rule()]));
  return withFiles(context, rules, async ({ fields, uploads, refusals }) => {
    const held: Record<string, HeldUpload> = {};
    const attached: Record<string, string> = {};

    for (const [field, kind] of kinds) {
      const upload = uploads[field];
      if (upload) attached[`${field}_held`] = `${upload.name} ${upload.bytes}`;
      if (fields[`${field}_remove`] && fields[`${field}_remove`] === fields[`${field}_held`])
        fields[`${field}_held`] = "";
      const refusedEarlier = fields[`${field}_refusal`];
      if (typeof refusedEarlier === "string" && !upload) refusals[field] ??= new Refusal(refusedEarlier);
      try {
        if (upload) fields[`${field}_held`] = await kind.accept(viewer, upload);
      } catch (error) {
        refusals[field] = asRefusal(error) ?? rethrow(error);
      }
      const waiting = kind.describeHeld(viewer, String(fields[`${field}_held`] ?? ""));
      if (waiting) held[field] = waiting;
    }
    return { fields, held, refusals, attached };
  });
}

/** For a call of the API's with fields and files. If it is refused, its files are not kept. */
export async function withUploads<Result>(
  context: RequestContext<MemberViewer>,
  expected: UploadFields,
  use: (fields: Fields) => Result | Promise<Result>,
): Promise<Result> {
  const { fields, held, refusals } = await readWithUploads(context, expected);
  try {
    const [refusal] = Object.values(refusals);
    if (refusal) throw refusal;
    return await use(fields);
  } catch (error) {
    for (const upload of Object.values(held)) deleteHeldUpload(upload.id);
    throw error;
  }
}

/** For a call that carries one file, under any of these names. It is gone once `use` has finished. */
export async function withFile<Result>(
  context: RequestContext<MemberViewer>,
  names: string[],
  kind: UploadKind,
  use: (upload: Upload) => Promise<Result>,
): Promise<Result> {
  const rules = Object.fromEntries(names.map((name) => [name, kind.rule()]));
  return withFiles(context, rules, async ({ uploads, refusals }) => {
    const [upload] = Object.values(uploads);
    if (!upload) throw Object.values(refusals)[0] ?? new Refusal(kind.missing, { status: 400, field: names[0] });
    return use(upload);
  });
}

/** Checks and holds a call's one file. */
export function receiveUpload(
  context: RequestContext<MemberViewer>,
  names: string[],
  kind: UploadKind,
  isPassing = false,
): Promise<HeldUpload> {
  return withFile(context, names, kind, async (upload) => {
    const id = await kind.accept(context.viewer, { ...upload, isPassing });
    return kind.describeHeld(context.viewer, id) as HeldUpload;
  });
}

/** Receives the file and puts it to use. If that is refused, the file is not kept. */
export async function withUpload<Result>(
  context: RequestContext<MemberViewer>,
  names: string[],
  kind: UploadKind,
  use: (heldId: string) => Result | Promise<Result>,
): Promise<Result> {
  const { id } = await receiveUpload(context, names, kind, true);
  try {
    return await use(id);
  } catch (error) {
    deleteHeldUpload(id);
    throw error;
  }
}

/** The files count against the member from their first byte until `use` has stored or left them. */
async function withFiles<Result>(
  { request, viewer }: RequestContext<MemberViewer>,
  rules: FileRules,
  use: (body: Body) => Promise<Result>,
): Promise<Result> {
  const budget = incomingBudget(viewer.member.id);
  let body: Body | undefined;
  try {
    body = await readBody(request, rules, budget);
    return await use(body);
  } finally {
    budget.release();
    await Promise.all(Object.values(body?.uploads ?? {}).map(({ key }) => store.remove(key)));
  }
}

function rethrow(error: unknown): never {
  throw error;
}
