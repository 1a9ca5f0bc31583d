import type { MemberViewer } from "~/domain/accounts/viewer";
import { UPLOAD_KINDS, type UploadKindName } from "~/domain/files/kinds.server";
import type { HeldUpload } from "~/domain/files/upload";
import { asRefusal, Refusal } from "~/platform/refusal";
import { discard } from "~/platform/store.server";
import type { Visit } from "./audience.server";
import { type Fields, readBody } from "./body.server";

/** The kind of upload that each file field takes. */
export type UploadFields = Record<string, UploadKindName>;

export interface BodyWithUploads {
  fields: Fields;
  held: Record<string, HeldUpload>;
  refusals: Record<string, Refusal>;
}

/**
 * Checks and stores each file that came with the request. A file sent earlier arrives as its id, in
 * `<field>_held`, and a new one is given that field too, so a schema sees only ids.
 */
export async function readWithUploads(
  { request, viewer }: Visit<MemberViewer>,
  expected: UploadFields,
): Promise<BodyWithUploads> {
  const kinds = Object.entries(expected).map(([field, name]) => [field, UPLOAD_KINDS[name]] as const);
  const rules = Object.fromEntries(kinds.map(([field, kind]) => [field, kind.rule()]));
  const { fields, uploads, refusals } = await readBody(request, rules);
  const held: Record<string, HeldUpload> = {};

  try {
    for (const [field, kind] of kinds) {
      const upload = uploads[field];
      try {
        if (upload) fields[`${field}_held`] = await kind.takeIn(viewer, upload);
      } catch (error) {
        refusals[field] = asRefusal(error) ?? rethrow(error);
      }
      const waiting = kind.describeHeld(viewer, String(fields[`${field}_held`] ?? ""));
      if (waiting) held[field] = waiting;
    }
  } finally {
    await Promise.all(Object.values(uploads).map((upload) => discard(upload.path)));
  }
  return { fields, held, refusals };
}

/** For a call that carries one file. */
export async function receiveUpload(
  visit: Visit<MemberViewer>,
  field: string,
  kind: UploadKindName,
): Promise<HeldUpload> {
  const { held, refusals } = await readWithUploads(visit, { [field]: kind });
  if (refusals[field]) throw refusals[field];
  return held[field] ?? rethrow(new Refusal(UPLOAD_KINDS[kind].missing, { status: 400, field }));
}

function rethrow(error: unknown): never {
  throw error;
}
