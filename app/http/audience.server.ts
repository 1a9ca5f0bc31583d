import { data, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { isAdmin, type MemberViewer, type Viewer } from "~/domain/accounts/viewer";
import { loggingChanges } from "~/domain/audit/changes.server";
import { withQueuedJobs } from "~/jobs/runner.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import { checkDisk } from "~/platform/reserve.server";
import { isCrossOrigin } from "./connection.server";
import { apiFailure, refusalHeaders, wantsJson } from "./json.server";
import { rescue } from "./rescue.server";
import { rememberViewer, viewerOf } from "./viewer.server";

export type Audience = "visitors" | "anyone" | "members" | "admins";

export interface RequestContext<Who extends Viewer = Viewer> {
  request: Request;
  url: URL;
  viewer: Who;
  /** A parameter of the route's path. */
  param(name: string): string;
}

export type GuardedHandler<Result> = ((args: LoaderFunctionArgs) => Promise<Result>) & { audience: Audience };

type Handler<Who extends Viewer, Result> = (context: RequestContext<Who>) => Result | Promise<Result>;

/**
 * Every loader and action goes through one of these four, because Remix runs a child's whatever its parent says.
 * This one is for a portfolio's public pages, and is the only one that answers on a member's own domain.
 */
export function forVisitors<Result>(handler: Handler<Viewer, Result>): GuardedHandler<Result> {
  return guard("visitors", handler);
}

export function forAnyone<Result>(handler: Handler<Viewer, Result>): GuardedHandler<Result> {
  return guard("anyone", handler);
}

export function forMembers<Result>(handler: Handler<MemberViewer, Result>): GuardedHandler<Result> {
  return guard("members", handler as Handler<Viewer, Result>);
}

export function forAdmins<Result>(handler: Handler<MemberViewer, Result>): GuardedHandler<Result> {
  return guard("admins", handler as Handler<Viewer, Result>);
}

function guard<Result>(audience: Audience, handler: Handler<Viewer, Result>): GuardedHandler<Result> {
  const guarded = async ({ request, params }: LoaderFunctionArgs): Promise<Result> => {
    const url = new URL(request.url);
    try {
      const viewer = viewerOf(request);
      authorize(audience, request, viewer);
      if (needsLogin(audience)) rememberViewer(request, viewer as MemberViewer);
      if (isWrite(request)) checkDisk();
      const handle = async (): Promise<Result> =>
        handler({ request, url, viewer, param: (name) => params[name] ?? "" });
      if (!isWrite(request)) return await handle();
      return await withQueuedJobs(viewer.impersonator ? () => loggingChanges(viewer, handle) : handle);
    } catch (error) {
      throw (await rescue(error, request)) ?? responseFor(error, request, url);
    }
  };
  return Object.assign(guarded, { audience });
}

function authorize(audience: Audience, request: Request, viewer: Viewer): void {
  if (viewer.domain && audience !== "visitors") throw new Refusal("Page Not Found", { status: 404 });
  if (isWrite(request) && isCrossOrigin(request)) {
    throw new Refusal("Access Denied.", {
      advice: "That request came from another site, so nothing was changed.",
      status: 403,
    });
  }
  if (needsLogin(audience) && !viewer.member)
    throw new Refusal("User not authenticated. Please login.", { status: 401 });
  if (audience === "admins" && !isAdmin(viewer)) throw new Refusal("Access Denied.", { status: 403 });
}

function needsLogin(audience: Audience): boolean {
  return audience === "members" || audience === "admins";
}

function isWrite({ method }: Request): boolean {
  return method !== "GET" && method !== "HEAD";
}

function responseFor(error: unknown, request: Request, url: URL): unknown {
  const refusal = asRefusal(error);
  if (!refusal) return error;
  if (wantsJson(request)) return apiFailure(refusal);
  if (refusal.status === 401) return redirect(`/login?${new URLSearchParams({ next: url.pathname + url.search })}`);
  const { title, advice, status } = refusal;
  return data({ title, advice }, { status, headers: refusalHeaders(refusal) });
}
