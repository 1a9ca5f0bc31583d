import { data } from "@remix-run/node";
import { logError } from "~/platform/log.server";
import { asRefusal } from "~/platform/refusal";
import { echoOf } from "~/ui/form-state";
import { sentFields } from "./body.server";
import { isCrossOrigin } from "./connection.server";
import { wantsJson } from "./json.server";

/**
 * The answer to one of our own forms that could not be saved, because its session ended, its record has gone or the
 * server failed. It holds what was typed, so that a browser without scripts can show it and send it again.
 */
export async function rescue(error: unknown, request: Request): Promise<unknown> {
  const isForm = request.method === "POST" && !wantsJson(request) && !isCrossOrigin(request);
  if (!isForm || !(error instanceof Error) || request.signal.aborted) return undefined;
  const fields = await sentFields(request);
  if (!fields.form_id && !fields.revision) return undefined;

  const refusal = asRefusal(error);
  if (!refusal) logError("saving a form", error);
  const { title, advice, status = 500 } = refusal ?? {};
  return data({ title, advice, rescued: echoOf(fields) }, { status });
}
