import type { LoaderFunctionArgs } from "@remix-run/node";
import type { z } from "zod";
import { parseOrRefuse } from "~/domain/fields";
import type { GuardedHandler } from "./audience.server";
import { readFields } from "./body.server";
import { json } from "./json.server";

type Methods = Partial<Record<"GET" | "POST" | "PUT" | "DELETE", GuardedHandler<Response>>>;

export type Endpoint = ((args: LoaderFunctionArgs) => Promise<Response>) & { methods: Methods };

/** Serves as both the loader and the action of an API route. */
export function endpoint(methods: Methods): Endpoint {
  const answer = async (args: LoaderFunctionArgs): Promise<Response> => {
    const { method } = args.request;
    const handler = methods[(method === "HEAD" ? "GET" : method) as keyof Methods];
    if (handler) return handler(args);
    const allowed = Object.keys(methods).join(", ");
    return json(
      { error: `This address takes ${allowed}, not ${method}.` },
      { status: 405, headers: { Allow: allowed } },
    );
  };
  return Object.assign(answer, { methods });
}

export async function readPayload<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
): Promise<z.output<Schema>> {
  return parseOrRefuse(schema, await readFields(request));
}

/** An empty parameter counts as absent. */
export function readQuery<Schema extends z.ZodType>(url: URL, schema: Schema): z.output<Schema> {
  return parseOrRefuse(schema, Object.fromEntries([...url.searchParams].filter(([, value]) => value.trim() !== "")));
}

/** Keeps what the `fields` parameter names, and the id. It can only narrow an answer. */
export function withChosenFields(url: URL, record: Record<string, unknown>): Record<string, unknown> {
  const chosen = url.searchParams
    .get("fields")
    ?.split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  if (!chosen?.length) return record;
  return Object.fromEntries(Object.entries(record).filter(([name]) => name === "id" || chosen.includes(name)));
}
