import type { ClientActionFunctionArgs } from "@remix-run/react";
import { echoOf, type Rejection } from "~/ui/form-state";
import { announceSaved } from "~/ui/saves";
import { sendFailure } from "./failures";

/**
 * Every screen that has an action exports this too. Remix would replace the page with an error when a form cannot be
 * sent or saved. This answers with a rejection instead, so the form stays as it is, with a banner.
 */
export async function clientAction({ request, serverAction }: ClientActionFunctionArgs): Promise<unknown> {
  const form = await request.clone().formData();
  try {
    return await serverAction();
  } catch (error) {
    // A redirect is thrown too, and only a save leads to one.
    if (error instanceof Response) announceSaved(form.get("form_id"));
    if (error instanceof Response || request.signal.aborted) throw error;
    const sent = [...new Set(form.keys())].map((name) => [name, form.getAll(name)] as const);
    const values = echoOf(Object.fromEntries(sent.map(([name, all]) => [name, all.length === 1 ? all[0] : all])));
    const failure = sendFailure(error, new URL(request.url).pathname, values.intent);
    // The status keeps Remix from loading the page's data again, which would fail too.
    const rejection: Rejection = { errors: {}, values, held: {}, failure };
    return new Response(JSON.stringify(rejection), { status: 503, headers: { "Content-Type": "application/json" } });
  }
}
